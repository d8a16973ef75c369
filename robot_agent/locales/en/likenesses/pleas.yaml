# Just after a message: whether it is not to be given, or only to be kept from others.
unsay:
  - Don't pass it on.
  - Don't tell him that.
  - No, don't say it to her.
  - Wait, don't. She would be hurt.
  - Better not mention it after all.
  - That was unkind, don't repeat it.
secret:
  - That's a secret.
  - It's private, mind.
  - Nobody else is to know.
  - Don't let the others hear.
  - That is for his ears only.
  - Tell her in confidence, when she's alone.
