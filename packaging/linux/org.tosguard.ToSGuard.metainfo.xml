<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tosguard.ToSGuard</id>
  <name>ToSGuard</name>
  <summary>Find potentially unfair clauses in consumer contracts</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      ToSGuard reads a contract on your own computer and marks the potentially unfair clauses in
      place, with what each means for you in plain words. It needs no network.
    </p>
    <p>It misses some unfair clauses, and gives no legal advice.</p>
  </description>
  <launchable type="desktop-id">org.tosguard.ToSGuard.desktop</launchable>
  <provides>
    <binary>tosguard</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
