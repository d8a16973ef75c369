# What is wrong with a field, by its name.
to: Choose who it is for.
list: Give the list a short name.
what: Please write something here.
due: Choose a day and a time.
repeat: Choose how often.
has_passed: That time has passed. Choose a later one.
too_long: That is too long. Please shorten it.
unreadable: That could not be read. Reload the page, and try again.
gone: That is no longer there.
link: This link does not work. Ask for a new one.
