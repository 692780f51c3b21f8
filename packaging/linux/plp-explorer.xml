<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-plp-project">
    <comment>PLP Explorer project</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="plp-explorer"/>
    <glob pattern="*.plp"/>
  </mime-type>
</mime-info>
