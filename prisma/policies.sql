-- Runs after every migration, so that no table of tenants' data can be left without row-level security.
DO $$
DECLARE
  guarded record;
BEGIN
  FOR guarded IN
    SELECT c.relname AS name, a.attname AS owner
    FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
    WHERE c.relnamespace = current_schema()::regnamespace AND c.relkind = 'r' AND NOT c.relrowsecurity
      AND a.attname = CASE c.relname WHEN 'tenants' THEN 'id' ELSE 'tenant_id' END
  LOOP
    EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', guarded.name);
    EXECUTE format(
      'CREATE POLICY own_tenant ON %I USING (current_setting(''formwright.tenant'', true) IN (%I, ''*''))',
      guarded.name, guarded.owner);
  END LOOP;

  -- A superuser passes every policy, so the store switches to this plain role inside its transactions.
  IF (SELECT rolsuper OR rolbypassrls FROM pg_roles WHERE rolname = current_user) THEN
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'formwright_tenant') THEN
      CREATE ROLE formwright_tenant;
      GRANT formwright_tenant TO current_user;
    END IF;
    EXECUTE format('GRANT USAGE ON SCHEMA %I TO formwright_tenant', current_schema());
    EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA %I TO formwright_tenant', current_schema());
    EXECUTE format('GRANT USAGE ON ALL SEQUENCES IN SCHEMA %I TO formwright_tenant', current_schema());
  END IF;
END $$;
