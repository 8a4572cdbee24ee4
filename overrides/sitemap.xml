<?xml version="1.0" encoding="UTF-8"?>
{#- With no dates, so that the same source builds the same bytes. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{%- for it in editions %}
{%- for address in it.addresses %}
  <url>
    <loc>{{ (config.site_url ~ it.root ~ address) | e }}</loc>
    {%- for other in editions %}
    <xhtml:link rel="alternate" hreflang="{{ other.language }}" href="{{ (config.site_url ~ other.root ~ address) | e }}"/>
    {%- endfor %}
    <xhtml:link rel="alternate" hreflang="x-default" href="{{ (config.site_url ~ address) | e }}"/>
  </url>
{%- endfor %}
{%- for document in documents() %}{% for paper in papers %}
  <url><loc>{{ (config.site_url ~ it.root ~ document.address(it.language, paper)) | e }}</loc></url>
{%- endfor %}{% endfor %}
{%- endfor %}
</urlset>
