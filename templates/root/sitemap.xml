<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
  <url><loc>{{ settings.base_url }}</loc></url>
  {% for entry, alternates in listed %}
    <url>
      <loc>{{ settings.base_url }}{{ entry.folder | urlencode }}</loc>
      {% for other in alternates %}
        <xhtml:link rel="alternate" hreflang="{{ other.tag }}" href="{{ settings.base_url }}{{ other.tag }}/{{ entry.place.folder | urlencode }}"/>
      {% endfor %}
    </url>
  {% endfor %}
</urlset>
