project_name_override: formwright-client
package_name_override: formwright_client
package_version_override: 0.1.0
literal_enums: true
# The generator knows few media types; these are all passed on as bytes.
content_type_overrides:
  application/yaml: application/octet-stream
  application/zip: application/octet-stream
  application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: application/octet-stream
  image/jpeg: application/octet-stream
  text/csv: application/octet-stream
  text/event-stream: application/octet-stream
