noted: "{{ 'Danke, dass «du mir das sagst|Sie mir das sagen».' if is_weighty else 'Verstanden.' }} Das merke ich mir."
kept: Das bleibt unter uns.
plea_kept: Natürlich. Das bleibt unter uns.
plea_ahead: Natürlich. Was «du mir jetzt erzählst|Sie mir jetzt erzählen», bleibt unter uns.
