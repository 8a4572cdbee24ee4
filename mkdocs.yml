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
  static_templates: [503.html]
  font: false # a web font would be a request to a third party
  logo: assets/icons/icon.svg
  favicon: assets/icons/icon.svg

extra:
  # A visitor's offline copy holds their language alone, and the others' pages if it is one of these.
  kept_together: [fr, en]

extra_css:
  - assets/styles/material.css
  - assets/styles/frame.css
  - assets/styles/content.css
  - assets/styles/home.css
  - assets/styles/diagrams.css
  - assets/styles/print.css

markdown_extensions:
  - attr_list
  - def_list
  - md_in_html
  - toc:
      toc_depth: 3

nav:
  - index.md
  - learn.md
  - practice.md
  - Skyjo:
      - rules/setup.md
      - rules/turn.md
      - rules/columns.md
      - rules/scoring.md
      - rules/house-rules.md
      - rules/example.md
      - rules/faq.md
      - strategy.md
  - At the table:
      - calculator.md
      - count.md
      - print.md
  - Other games:
      - games/action.md
      - games/yoyo.md
  - More:
      - glossary.md
      - help.md
      - about.md

plugins:
  - i18n:
      docs_structure: folder
      languages:
        - locale: fr
          name: Français
          default: true
          nav_translations:
            At the table: Pour jouer
            Other games: Autres jeux
            More: Et aussi
        - locale: en
          name: English
        - locale: de
          name: Deutsch
          nav_translations:
            At the table: Am Spieltisch
            Other games: Andere Spiele
            More: Mehr
        - locale: nl
          name: Nederlands
          nav_translations:
            At the table: Aan tafel
            Other games: Andere spellen
            More: Meer

hooks:
  - scripts/hooks/checks.py
  - scripts/hooks/pages.py
  - scripts/hooks/pdf.py
  - scripts/hooks/theme.py
  - scripts/hooks/calculator.py
  - scripts/hooks/csp.py
  - scripts/hooks/offline.py
