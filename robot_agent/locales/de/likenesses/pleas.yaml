# Just after a message: whether it is not to be given, or only to be kept from others. Model-written.
unsay: [Richte das nicht aus., Sag ihm das nicht., "Nein, sag es ihr lieber nicht.", "Halt, lass es. Das würde sie kränken.", Erwähne es doch besser nicht., "Das war gemein, gib es nicht weiter."]
secret: [Das ist ein Geheimnis., Das ist aber privat., Sonst darf es niemand wissen., Die anderen sollen es nicht hören., Das ist nur für seine Ohren., "Sag es ihr im Vertrauen, wenn sie allein ist."]
