which: Which room do you mean?
unknown: I don't know where the {{ words }} is. I know {{ rooms | map('the') | listed }}.
dock_is_there: I can't keep out of the {{ room }}, because my dock is there.
keeping_out: All right, I'll keep out of the {{ room }} until {{ until | until(now) if until else 'you say otherwise' }}.
allowed: All right, I may go into the {{ room }} again.
name_taken: I know another room by that name. I have this one as the {{ room }}.
learned: I learned to call the {{ room }} the {{ name }}.
named: All right, I'll call this room the {{ name }}.
