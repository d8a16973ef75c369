# What people type as a reminder: a `task` to do, or a `topic`. Model-written.
task: [die Tabletten nehmen, den Müll rausbringen, die Praxis anrufen, die Blumen gießen, etwas trinken, spazieren gehen, abschließen, den Ofen ausmachen, das Rezept bestellen, Übungen machen]
topic: [die Tabletten, Müllabfuhr, Zahnarzt, Arzttermin, Mittagessen, Mamas Geburtstag, Augentropfen, Chorprobe, das Paket, Miete]
