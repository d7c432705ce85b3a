forms:
  invoice: {
    key: invoice,
    repeats: true,
    fields: [
      { key: number, label: Invoice no, type: text, required: true, means: invoice.number },
      { key: date, label: Date, type: date, required: true, means: invoice.date },
      { key: total, label: Total, type: money, required: true, means: invoice.total },
    ],
    }
  receipt: {
    key: receipt,
    repeats: true,
    fields: [
      { key: shop, label: Shop, type: text, hint: letterhead, required: true },
      { key: date, label: Date, type: date, required: true },
      { key: total, label: Total, type: money, required: true },
    ],
    }
  leave: {
    key: leave,
    fields: [
      { key: name, label: 姓名, type: text },
      { key: days, label: 请假天数, type: integer },
      { key: why, label: 事由, type: text },
    ],
    }

cases:
  - name: records, one a page
    form: invoice
    pages:
      - |
        INVOICE
        Invoice no: A-1
        Date: 3 May 2026
        Total: 10.00
      - |
        INVOICE
        Invoice no: A-2
        Date: 3 May 2026
        Total: 20.00
    drafts:
      - fields: { total: "10.00" }
      - fields: { total: "20.00" }

  - name: records, one under another
    form: invoice
    pages:
      - |
        INVOICE
        Invoice no: A-1
        Date: 3 May 2026
        Total: 10.00

        INVOICE
        Invoice no: A-2
        Date: 3 May 2026
        Total: 20.00
    drafts:
      - fields: { total: "10.00" }
      - fields: { total: "20.00" }

  - name: records, side by side
    form: invoice
    pages:
      - |
        INVOICE                                           INVOICE
        Invoice no: A-1                                   Invoice no: A-2
        Date: 3 May 2026                                  Date: 3 May 2026
        Total: 10.00                                      Total: 20.00
    drafts:
      - fields: { total: "10.00" }
      - fields: { total: "20.00" }

  - name: records, four on a page, in reading order
    form: invoice
    pages:
      - |
        INVOICE                                           INVOICE
        Invoice no: A-1                                   Invoice no: A-2
        Date: 3 May 2026                                  Date: 3 May 2026
        Total: 10.00                                      Total: 20.00

        INVOICE                                           INVOICE
        Invoice no: A-3                                   Invoice no: A-4
        Date: 3 May 2026                                  Date: 3 May 2026
        Total: 30.00                                      Total: 40.00
    drafts:
      - fields: { total: "10.00" }
      - fields: { total: "20.00" }
      - fields: { total: "30.00" }
      - fields: { total: "40.00" }

  - name: records with no number of their own, one a page
    form: receipt
    pages:
      - |
        Larch Ltd
        3 May 2026
        Total  10.00
        Cash  10.00
      - |
        Alder Ltd
        3 May 2026
        Total  20.00
        Cash  20.00
    drafts:
      - fields: { total: "10.00" }
      - fields: { total: "20.00" }

  - name: records with no number of their own, side by side
    form: receipt
    pages:
      - |
        Larch Ltd                                         Alder Ltd
        3 May 2026                                        3 May 2026
        Total  10.00                                      Total  20.00
        Cash  10.00                                       Cash  20.00
    drafts:
      - fields: { total: "10.00" }
      - fields: { total: "20.00" }

  - name: records, one over several pages, with its head repeated
    form: invoice
    pages:
      - |
        Invoice no: A-1
        Date: 3 May 2026
      - |
        Invoice no: A-1
        Date: 3 May 2026
        Total: 10.00
      - |
        Terms of sale
      - |
        INVOICE
        Invoice no: A-2
        Date: 3 May 2026
        Total: 20.00
    drafts:
      - {} # pages 1, 2, 3
      - {} # page 4

  - name: records, one that ends on the page where the next starts
    form: invoice
    pages:
      - |
        Invoice no: A-1
        Date: 3 May 2026
      - |
        Total: 10.00


        INVOICE
        Invoice no: A-2
        Date: 3 May 2026
        Total: 20.00
    drafts:
      - fields: { total: "10.00" }
      - fields: { total: "20.00" }

  - name: records, not for another number that an invoice mentions
    form: invoice
    pages:
      - |
        INVOICE
        Invoice no: A-1
        Date: 3 May 2026
        Total: 10.00

        Invoice no: A-0
        Replaces invoice no A-9
    drafts:
      - fields: { total: "10.00" }

  - name: a form that does not repeat has exactly one record
    form: leave
    pages:
      - |
        姓名：林岚
      - |
        姓名：高远
    drafts:
      - {} # pages 1, 2

  - name: there is one record even if nothing is found
    form: invoice
    pages:
      - |
        Nothing here
    drafts:
      - {} # page 1

  - name: there is one record even with no pages
    form: invoice
    pages: []
    drafts:
      - {}

  - name: gives each record the form that fits, or none
    form: [receipt, leave, invoice]
    pages:
      - |
        INVOICE
        Invoice no: A-1
        Date: 3 May 2026
        Total: 10.00
      - |
        Patient: A. Larch
        Ward: 4
        Diet: none
      - |
        Larch Ltd
        3 May 2026
        Total  5.00
        Cash  5.00
      - |
        姓名：林岚
        请假天数：3
    drafts:
      - form: invoice # page 1
      - form: null # page 2
      - form: receipt # page 3
      - form: leave # page 4

  - name: keeps an annex that prints the record's number with it
    form: [invoice, leave]
    pages:
      - |
        INVOICE
        Invoice no: A-1001
        Date: 3 May 2026
        Total: 1.00
      - |
        Packing list for: A-1001
        Boxes: 4
        Carrier: Alder
    drafts:
      - form: invoice # pages 1, 2

  - name: takes a till's slip for a receipt, though it has an invoice number
    form: [invoice, receipt]
    pages:
      - |
        Larch Ltd
        3 May 2026
        Total  5.00
        Cash  5.00
        Change  0.00
        Invoice no: 771
    drafts:
      - form: receipt # page 1

  - name: reports a file that fits none
    form: [invoice, leave]
    pages:
      - |
        Dear all
    drafts:
      - form: null # page 1
