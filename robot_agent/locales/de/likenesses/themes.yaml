# What a person's remarks may have in common. With no language model, insights name one of these.
themes: [Musik, Malen und Zeichnen, Bücher, Schreiben, Filme, Theater, Tanzen, Fotografie, Garten, Kochen, Backen, Stricken und Nähen, Handwerken, Autos, Radfahren, Laufen, Schwimmen, Fußball, Tennis, Sport,
  Wandern, Angeln, Segeln, Vögel und Natur, Haustiere, Pferde, Reisen, Sprachen, Geschichte, Wissenschaft, Computer, Brettspiele, Politik, Glaube, Ehrenamt, Mode, Gesundheit, Geld, Arbeit, Schule, Familie]
