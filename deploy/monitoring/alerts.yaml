groups:
  - name: formwright
    rules:
      - alert: FormwrightQueueStuck
        expr: max by (queue) (formwright_queue_age_seconds{queue!~"webhook|deliver"}) > 300
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: A task in the {{ $labels.queue }} queue has been owed for over 5 minutes. Its workers are down or too few.
      - alert: FormwrightOrchestratorAbsent
        expr: absent(formwright_runs_waiting)
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: No orchestrator reports, or it cannot reach Postgres. No run moves.
      - alert: FormwrightRunsFailing
        expr: sum(rate(formwright_runs_total{status="failed"}[15m])) / sum(rate(formwright_runs_total[15m])) > 0.1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Over a tenth of runs fail. The operator's list of failed runs gives their codes.
      - alert: FormwrightTasksRetrying
        expr: sum by (operation) (rate(formwright_task_seconds_count{ending="retried"}[10m])) / sum by (operation) (rate(formwright_task_seconds_count[10m])) > 0.5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Most {{ $labels.operation }} tasks are put off. The blob store, the model or a tenant's endpoint is away.
      - alert: FormwrightBacklogGrowing
        expr: max(formwright_runs_waiting) > 1000 and max(deriv(formwright_runs_waiting[30m])) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: Documents arrive faster than they are read. Raise the most OCR pods and FORMWRIGHT_TENANT_CONCURRENCY.
      - alert: FormwrightReviewShareHigh
        expr: sum(rate(formwright_fields_total{state="needs_review"}[1h])) / sum(rate(formwright_fields_total[1h])) > 0.3
        for: 1h
        labels: { severity: info }
        annotations:
          summary: Over 30% of fields need a look. The documents, a form or the OCR weights may have changed.
