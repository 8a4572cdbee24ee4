site_name: Skyjo Rules
site_url: !ENV [SITE_URL, "http://127.0.0.1:8150/"]
strict: true

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: overrides
  font: false # a web font would be a request to a third party
  logo: assets/icons/icon.svg
  favicon: assets/icons/icon.svg

extra_css:
  - assets/styles/tokens.css

plugins:
  - search
  - i18n:
      docs_structure: folder
      languages:
        - locale: fr
          name: Français
          default: true
        - locale: en
          name: English

hooks:
  - scripts/hooks/calculator.py
  - scripts/hooks/policy.py
  - scripts/hooks/offline.py
