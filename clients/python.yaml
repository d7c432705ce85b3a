project_name_override: formwright-client
package_name_override: formwright_client
package_version_override: 0.1.0
literal_enums: true
class_overrides:
  # The generated code imports collections.abc.Mapping.
  Mapping: { class_name: TargetMapping, module_name: target_mapping }
# The generator knows few media types; these are all passed on as bytes.
content_type_overrides:
  application/yaml: application/octet-stream
  application/zip: application/octet-stream
  application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: application/octet-stream
  image/jpeg: application/octet-stream
  text/csv: application/octet-stream
  text/event-stream: application/octet-stream
post_hooks:
  # The generator forgets this import where a body has several media types; ruff drops it where it is not needed.
  - perl -pi -e 's/^(from \.\.\.types import Response, UNSET)$/$1, Unset/' formwright_client/api/*/*.py
  - ruff check --fix-only .
  - ruff format .
