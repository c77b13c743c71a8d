"""What the games' pictures share: SVG markup, lettering, the players' emblems and the panel."""
