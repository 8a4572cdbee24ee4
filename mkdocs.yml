# The site's name. French, German and Dutch have their own, below: change those too, or delete them.
site_name: Skyjo Rules
# Where it is published. The publishing workflow and `build --url` set SITE_URL.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8150/"]
# Where the About page sends those who find an error: your repository, or `report_to` below.
# repo_url: https://github.com/you/skyjo

extra:
  # report_to: you@example.org
  # A visitor's offline copy holds their language alone, and the others' pages if it is one of these.
  kept_together: [fr, en]

plugins:
  - i18n:
      docs_structure: folder
      # The language with `default: true` is served at the site's root.
      languages:
        - locale: fr
          name: Français
          site_name: Règles du Skyjo
          default: true
          nav_translations:
            Full rules: Les règles en détail
            Learn to play: Apprendre à jouer
            Other games: Autres jeux
            Help and more: Aide et infos
          admonition_translations: {tip: Astuce, warning: Attention}
        - locale: en
          name: English
        - locale: de
          name: Deutsch
          site_name: Skyjo-Regeln
          nav_translations:
            Full rules: Die Regeln im Detail
            Learn to play: Spielen lernen
            Other games: Andere Spiele
            Help and more: Hilfe und Infos
          admonition_translations: {note: Hinweis, tip: Tipp, warning: Achtung}
        - locale: nl
          name: Nederlands
          site_name: Skyjo-regels
          nav_translations:
            Full rules: Alle regels
            Learn to play: Leren spelen
            Other games: Andere spellen
            Help and more: Hulp en info
          admonition_translations: {note: Opmerking, warning: Let op}

# The site's menu.
nav:
  - index.md
  - Full rules:
      - rules/setup.md
      - rules/turn.md
      - rules/columns.md
      - rules/scoring.md
      - rules/house-rules.md
      - rules/example.md
  - rules/faq.md
  - Learn to play:
      - learn.md
      - practice.md
      - strategy.md
  - count.md
  - Other games:
      - games/action.md
      - games/yoyo.md
  - Help and more:
      - help.md
      - glossary.md
      - about.md

# The rest is how the site is built.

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
  font: false # Material's would come from a third party; the site serves its own
  logo: assets/icons/icon.svg
  favicon: assets/icons/icon.svg

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.details
  - toc:
      toc_depth: 3

# Scores and Print are on every page already.
not_in_nav: |
  calculator.md
  print.md

hooks:
  - scripts/hooks/checks.py
  - scripts/hooks/pages.py
  - scripts/hooks/pdf.py
  - scripts/hooks/theme.py
  - scripts/hooks/calculator.py
  - scripts/hooks/csp.py
  - scripts/hooks/offline.py
