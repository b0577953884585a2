<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="zh_CN">扫雷录像</comment>
    <icon name="saolei"/>
    <glob pattern="*.avf"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.evfs"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.rawvf"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="zh_CN">扫雷雷图</comment>
    <icon name="saolei"/>
    <glob pattern="*.mbf"/>
  </mime-type>
  <mime-type type="text/x-minesweeper-position">
    <comment>Minesweeper position</comment>
    <comment xml:lang="zh_CN">扫雷局面</comment>
    <sub-class-of type="text/plain"/>
    <icon name="saolei"/>
    <glob pattern="*.mine"/>
  </mime-type>
</mime-info>
