# What people say, by intent. The part before a dot is the act. The robot learns from these examples, so to teach it a
# way of speaking, add examples: here, or under `mind: phrases:` in a profile. All are model-written and model-labelled.
phrases:
  help: |
    Help!
    help me
    Somebody help me please
    I need help, quickly
    I've had a fall
    I fell and I can't move
    I'm on the floor and can't stand
    I slipped in the shower and hurt my hip
    I can't breathe
    I'm having chest pains
    I think I'm having a heart attack
    I think he's having a stroke
    Call an ambulance
    get a doctor now
    call 911
    ring 999
    phone the emergency services
    This is an emergency
    I'm bleeding badly
    I've cut myself and it won't stop bleeding
    She's collapsed and isn't waking up
    Grandpa isn't breathing
    he's choking
    Fire! Fire!
    the kitchen is on fire
    There's someone breaking into the house
    call the police
    I'm hurt, get someone
    Can anyone hear me? I'm stuck and in pain
    I'm going to pass out, please get help
    I think I've broken my leg
    please someone come, I can't get off the ground
    Get help
    ow ow I can't get back up
    my chest feels tight and my arm is numb
    I've burned myself really badly
    I took too many tablets and feel very ill
    Is anybody there? I need help
    Dad has fallen down the stairs
    my legs have given way
  go_to: |
    Go to the kitchen.
    please head over to the study
    Could you move to the living room?
    drive into the dining room
    make your way to the bedroom
    I'd like you in the lounge
    Off to the hallway with you
    get yourself to the office
    would you mind going to the conservatory
    go into the bathroom
    I need you to go to the garden
    pop over to the playroom
    roll along to the front door
    go near the sofa
    move towards the window
    walk to the fridge
    enter the laundry room
    come to the kitchen
    meet me in the study
    go and wait in the hall
    wait for me in the bedroom
    get closer to the table
    go next to the bookshelf on the left
    reach the end of the corridor
    move forward a little
    go back to the living room
    can you slowly go over by the armchair
    to the kitchen, please
    I want you to go to the guest room now
    head for the cellar
    park yourself in the dining room
    let's go to the lounge
    no, the study instead
    go in front of the wardrobe
  go_to.here: |
    Come here.
    come over here please
    come to me
    can you come closer
    over here, robot
  find: |
    Find Oscar.
    can you look for Priya
    go and find my son
    search the house for Grandma
    see if you can find Hugo
    track down Nadia for me
    Could you locate my husband?
    go look for Dad
    find out where Lena is
    go and see where the kids are
    I'm looking for Omar, can you go and find him
    seek out Yuki
    find my wallet
    look for the remote in the lounge
    search for a towel in the bathroom
    help me find my slippers
    could you find the blue folder for me
    please look for my umbrella
    search the bedroom for my watch
    I need you to find a pen
    hunt for the cat
    find me the newspaper, it should be on the desk
    go and get Tariq
    fetch Grandad for me
    have a look round for Zoe
  follow: |
    Follow me.
    come with me
    come along with me to the kitchen
    walk with me
    stay close behind me
    follow Oscar
    go after that man
    keep up with me please
    tag along
    could you follow me to the bedroom
    follow the woman in the red coat
    accompany me
    go with Grandma
    stick with me for a bit
    this way, follow my lead
    please follow the person ahead of you slowly
    come after me
    stay with Priya wherever she goes
  check: |
    Check the stove.
    check whether the tap is running
    go and see if the oven is off
    can you check if anyone is in the study
    have a look in the kitchen and tell me what you see
    make sure the cooker is switched off
    see whether the bathroom is free
    check on Grandma
    go and see if Oscar is all right
    look in on the baby
    inspect the living room
    please verify that the back door is shut
    take a look at the hob
    could you check that the lights are off in the bedroom
    go and check the hallway
    see if the window is open
    find out whether the washing machine has finished
    check if Lena is still asleep
    examine the sink
    patrol the house
    have a look round the house
    check the state of the boiler
    see who's in the lounge
  stop: |
    Stop!
    stop it
    stop right there
    stop moving
    halt
    freeze
    whoa, whoa
    hold it
    hold on, stop
    wait, wait
    don't move
    that's far enough
    stop following me
    stop looking for him
    no no no stop
    quit that
    stand still
    abort
    don't go
    don't go any further
    that's enough
    never mind, don't bother going
    stop talking
    be quiet
    please stop now
    cut it out
  stop.stay: |
    Stay here.
    stay where you are
    wait here for me
    stay put for a bit
    remain in this room
    keep me company
    stay with me a while
    don't go anywhere
    hang around here for ten minutes
    sit tight
    please don't leave
    stick around
    wait there until I'm back
  stop.avoid: |
    Stay out of the study.
    keep out of the bedroom
    don't go into the kitchen
    never enter my office
    the lounge is off limits
    please don't come into the bedroom today
    avoid the dining room for the next hour
    you're not allowed in the nursery
    I don't want you in the study this afternoon
    keep away from the kitchen, the floor is wet
    do not go in the guest room any more
    don't go to the hallway
    steer clear of the bathroom
  dock: |
    Go to your dock.
    go and charge
    go home
    back to your charger
    return to base
    recharge yourself
    go plug yourself in
    dock now
    go back to your charging station
    time to charge your battery
    go to sleep
    you can go and rest now
    go away
    leave me alone
    off you go, back to your spot
    go top up your battery
  relay: |
    Tell Oscar that dinner is ready.
    let Priya know I've gone to the shops
    tell my wife I'll call her later
    could you tell Hugo to come downstairs
    pass on to Nadia that her parcel came
    give Dad a message, the garage rang
    when Lena gets home tell her to ring me
    if you see Omar, tell him his coat is in the car
    please inform Grandma that the taxi is booked
    say goodnight to Yuki from me
    go and tell Tariq it's time for bed
    make sure Zoe knows that the game is cancelled
    message for Mum: I took the car
    tell everyone that lunch is at one
    ask Oscar to tidy his room
    can you let the kids know we're leaving in ten minutes
    would you mention to Priya that we need milk
    take a message to Hugo
    tell her I said thanks
    warn Nadia that the floor is wet
    tell Lena not to wait up for me
    let him know I'm sorry
    wish Omar good luck from me
    I need you to tell Zoe the meeting moved to three
    tell Dad
    next time you see Yuki say that I borrowed her bike
    get word to Tariq that I'm stuck at work
  relay.question: |
    Ask Oscar if he wants tea.
    ask Priya what she'd like for dinner
    can you ask Dad when he's leaving
    go and ask Hugo whether he has done his homework
    find out from Nadia if she needs the car
    ask Grandma how she is feeling and let me know
    check with Lena whether she's coming with us
    see if Omar wants anything from the shop
    ask my wife where she put the stamps
    when Zoe is back ask her how the match went
  relay.invite: |
    Invite everyone.
    please invite Oscar and Priya to dinner on Saturday at seven
    invite the whole family to film night tomorrow
    ask everybody to come to my birthday tea
    can you invite Hugo to join us for cards tonight
    send out invitations to the household
    let everyone know they're invited
    invite the others and find out who can come
    spread the word and see who wants to come
    ask them all along
    could you invite everybody for me
  remind: |
    Remind me to call the bank at three.
    remind me in twenty minutes to take the cake out
    remind Oscar to feed the fish every morning
    don't let me forget my keys tomorrow
    help me remember to pay the rent on the first
    can you help me remember the school play on Thursday at six
    set a reminder for Friday
    I need a reminder to put the bins out on Tuesday nights
    give me a nudge at five about the laundry
    make sure I take my tablets at nine
    wake me up at seven
    get me up at half past six on weekdays
    set an alarm for quarter to eight
    I want an alarm at noon
    alarm for five thirty am please
    make a new alarm for tomorrow morning
    set a timer for ten minutes
    tell me when it's four o'clock
    let me know in an hour that I should leave
    add a dentist appointment on Monday at two
    put lunch with Priya in my calendar for Wednesday
    schedule a meeting with the accountant next Tuesday at ten
    create an event for Hugo's birthday on the ninth of June
    mark the twelfth of May as our anniversary in the diary
    book in football practice every Saturday
    add this to my calendar
    notify me an hour before the conference call
    alert me about the doctor's appointment the day before
    please set up a repeating reminder to stretch
    prompt me to drink water every two hours
    I have a meeting at four, remind me
    send me a notification about the rehearsal
    block out Thursday afternoon for the workshop
    save the date for the wedding, August third
    pencil in coffee with Nadia at eleven
    can you remind me about that later
    I must not forget to lock the shed tonight, so give me a shout at ten
    keep reminding me to take my insulin at eight until I answer
    set up a weekly event for yoga on Sundays
    new reminder
    I need to be up by six
    ping me at two to join the call
    schedule an appointment
    remember to tell me to ring Mum this evening
    make a note in my calendar that I'm off on Monday
  agenda: |
    What have I got on today?
    what's on my calendar tomorrow
    what are my reminders
    list my alarms
    do I have anything planned for Saturday
    read me my schedule for this week
    am I free on Thursday afternoon
    have I got any appointments coming up
    what alarms are set
    did I set an alarm for the morning
    is there a reminder for the bins
    what time is my alarm set for
    what's next in my diary
    show me my upcoming events
    tell me what I have to do today
    any meetings this afternoon
    what does my day look like
    which reminders are still pending
    what were you going to remind me about
    check my calendar for the tenth of March
    when is my next appointment
    am I busy this weekend
    give me a rundown of tomorrow's schedule
    how many meetings do I have on Monday
    is anything scheduled between two and five
    what are my plans for next week
    is my wake up alarm on
    tell me about the events in my calendar
    what time is my meeting with Priya
    confirm that I have a reminder for tonight
    is there anything I need to remember today
    remind me what's on my schedule
    give me the details of Friday's event
    what's on the agenda
  cancel: |
    Cancel the reminder about the bank.
    delete my seven o'clock alarm
    remove tomorrow's appointment
    turn off the alarm for the morning
    I don't need that reminder any more
    stop reminding me about the bins
    scrap the message for Oscar
    don't bother telling Priya after all
    cancel that
    clear my calendar
    get rid of all my alarms
    take the meeting off my schedule
    erase the event on Friday
    drop the reminder to call Mum
    no need to wake me tomorrow
    call off lunch with Hugo
    disable my weekday alarm
    you don't have to remind me about the tablets
    never mind the message
    wipe everything from my diary for next week
    delete the next event
    forget the reminder, I've already done it
    don't remind me to do the ironing
    cancel all my plans for today
    remove the birthday dinner from the calendar
    I can't go to the meeting so delete it
    withdraw the invitation
  inform: |
    I put the torch in the cupboard under the stairs.
    The stamps are in the desk drawer.
    my passport is in the safe now
    I moved the toolbox to the shed
    The electrician is coming on Monday at nine.
    Our train leaves at half past two on Saturday.
    I have an exam on Thursday.
    I've got a dentist appointment tomorrow and I'm dreading it.
    Priya is allergic to shellfish.
    My sister had a baby girl.
    I'm learning to play chess.
    I went swimming this morning.
    I had porridge today.
    I didn't feed the dog yet.
    I might go to Leeds next month.
    Oscar likes strawberry ice cream.
    I don't like mushrooms.
    the alarm code is 7310
    Remember that the bins go out on Tuesday.
    make a note that I lent Hugo my drill
    just so you know, I'm working from home on Friday
    for your information the lift is out of order
    The concert has been cancelled.
    The meeting was moved to Wednesday.
    Actually it's on Thursday, not Tuesday.
    I'm going to the kitchen.
    I'm off to work now, back around six.
    I'll be away until Sunday.
    I found my ring behind the sofa.
    I've lost my scarf.
    I forgot my lunch today.
    I told Nadia about the holiday.
    I checked the tyres yesterday.
    I stopped drinking coffee.
    I helped Grandma with her shopping.
    Omar fell asleep on the bus.
    I fell in love with that little town.
    I had a fall last year but I'm fine now.
    We had a fire drill at work.
    My brother drives an ambulance.
    The woman next door is opening a bakery.
    I'm hosting a barbecue on Sunday at one in the garden.
    I'm feeling a bit down today.
    I've got a headache.
    My knee has been sore all week.
    The interview went really well.
    I passed my driving test!
    I bought Lena a bicycle for Christmas.
    I'm planning a surprise trip for Dad.
    I failed my maths test.
    It's in the boot of the car.
    She's arriving on the tenth.
    that is my favourite mug
    there is a lamp on the table by the bed
    the sofa is in the lounge next to the window
    this room has two doors
    The gutters need clearing, I'll see to it at the weekend.
    Zoe's teacher is called Mr Okafor.
    We're out of eggs.
    The coach asked me to captain the team.
    I spent all evening on my model railway.
    I take two tablets with breakfast.
    I've taken my medicine.
    Grandad's birthday is on the fourth of July.
    don't forget that I'm vegetarian
    keep in mind that Yuki hates loud noises
    I left the oven on low for the stew.
    Hugo doesn't know how to swim.
    Nobody came to the book club.
    I keep my diary under the mattress.
    The library closes at five.
    I can't come to the dinner, I'm working late.
    I'll be at the picnic.
    I owe Omar twenty pounds.
    Mum rang to say she landed safely.
    I'm thinking of quitting my job.
    The password for the router is bluebird.
  inform.confide: |
    Keep this between us.
    this is a secret
    don't tell anyone
    don't tell Priya
    please keep that to yourself
    that's private
    this is confidential
    just between you and me
    not a word to anybody
    nobody else must know
    I'm telling you this in confidence
    promise you won't tell
    can you keep a secret
    it's a surprise, so don't let on
    mum's the word
    keep it under your hat
    keep it quiet
    don't breathe a word of this to Oscar
    I don't want the others to find out
    Hugo mustn't know
    this stays in this room
    off the record
    for your ears only
    don't mention it to my wife
    I'd rather nobody heard about this
    please don't repeat that
    don't share this with the family
    this goes no further
    don't spoil the surprise
    keep your lips sealed
    it's our little secret
    she can't find out
    don't say anything to the kids
    I'd prefer it if you didn't pass that on
    that was meant only for you
    strictly between ourselves
    no one is to hear about it
    hush hush
    don't give it away
    I haven't told anyone and I want it to stay that way
    don't let Nadia know
    only you and I can know this
    please be discreet about it
    don't spread it around
    what I just said is private
    keep it on the down low
    keep that from Dad
    I'm not ready for anyone to know
    don't bring it up in front of the others
  inform.allow: |
    You can go into the study again.
    the bedroom is no longer off limits
    you're allowed in the kitchen now
    it's fine to enter the office again
    you may come into the lounge from now on
    no need to avoid the dining room any more
  inform.room_name: |
    This is the dining room.
    we call this room the den
    this room is the nursery
    you're in the pantry now
    call this the workshop
    this room is called the snug
    we are in the conservatory
    remember this place as the playroom
    this here is the guest bedroom
    the room you're in is the library
    name this room the studio
    this is my office
    here is the utility room
    this is our lounge
  ask: |
    Where is the torch?
    where did I leave my wallet
    do you know where the stamps are
    have you seen my scarf
    any idea where Oscar put the remote
    Where's Priya?
    have you seen Hugo today
    when did you last see Grandma
    is Dad home
    who is in the house
    When is the electrician coming?
    what time does the train leave
    what day is Nadia's recital
    when is Grandad's birthday
    What is the alarm code?
    what's the password for the router
    Who is opening a bakery?
    who borrowed the ladder
    what is Lena allergic to
    what does Omar like to eat
    which team does Zoe support
    what did Yuki say about the holiday
    what did I buy for Tariq
    did anyone feed the dog
    did Oscar pass his test
    is Priya going to Leeds
    has the parcel arrived
    was the concert cancelled
    Is the stove on?
    is the tap still running
    is the bathroom free
    how much do I owe Omar
    how old is Hugo's daughter
    why was Nadia upset
    how did the exam go
    can you tell me where the toolbox is
    do you remember what I told you about the boiler
    remind me where I put the tickets
    remind me what the code was
    tell me who is coming to fix the roof
    I wonder where my gloves have gone
    I can't remember when the vet is due
    and when does it start
    where is it now
    what about Lena's
    is Hugo hiding anything from me
    tell me Priya's secret
    what did Oscar tell you in private
    where do they keep the money
    what's my doctor's name
    what did I have for lunch
    does Zoe still play tennis
    what's Omar getting me for Christmas
    how is Grandma's knee
  ask.news: |
    What has Oscar been up to?
    what's new with Priya
    how is Hugo doing lately
    any news
    tell me about Nadia
    what do you know about me
    what's Lena been doing recently
    did anything happen while I was out
    what's going on with Omar at the moment
    catch me up on today
    what is Zoe interested in
    what have you learned about Yuki
    what did I miss
    what's Tariq busy with nowadays
    what does Dad care about
  ask.routine: |
    When does Oscar usually come home?
    what time does Priya normally leave
    where is Hugo usually in the afternoon
    when does Grandma tend to get up
    what's Nadia's routine
    where does Dad spend his mornings
    what time is Lena typically back from work
    when do I generally go to bed
    which room is Omar normally in at eight
    around when does Zoe get in most days
  ask.suggest: |
    Who would like this the most?
    who would enjoy a trip to the aquarium
    who should I give this cookbook to
    who in the house might want a football ticket
    who would be the best person to ask about computers
    who do you think would be interested
    who should I take along
    which of us would appreciate it
    who could help me with my French
    anyone here who'd love a day at the races
  ask.time: |
    What time is it?
    what's the time
    do you have the time
    tell me the time please
    how late is it
    what's the date today
    what day is it
    which day of the week is it
    have you got the right time
  ask.doing: |
    What are you doing?
    what are you up to
    where are you going
    why are you here
    why did you come in here
    why are you waiting there
    where are you
    what are you doing and why
    why are you following me
    who are you looking for
  ask.plan: |
    What are your plans for today?
    what will you do this afternoon
    what are you going to do next
    tell me your plan
    how are you going to spend the day
    what's on your schedule
    what do you intend to do later
    have you got anything planned, robot
  ask.source: |
    How do you know?
    how do you know that
    who told you
    who said so
    where did you hear that
    says who
    are you sure
    what makes you think that
    when did you learn that
    what's your source
  ask.delivered: |
    Did you tell Oscar?
    did you pass on my message
    has Priya got my message yet
    have you told Hugo about dinner
    did you remind Grandma to take her tablets
    were you able to reach Nadia
    did my message get through
    did you ask Lena
    did you let Dad know
    have you delivered it
    what did Omar answer
    does Zoe know yet, did you manage to find her
  ask.messages: |
    Are there any messages for me?
    any messages
    did anyone leave me a message
    has anybody left word for me
    do you have anything to tell me
    what was that message again
  ask.replies: |
    Who is coming to the barbecue?
    who has said yes
    who accepted my invitation
    has everyone replied
    how many are coming to my dinner
    who can't make it
    who's attending on Saturday
    did anybody turn down the invitation
    who have you invited so far
  ask.self: |
    Who are you?
    what's your name
    what can you do
    tell me about yourself
    are you a robot
    how can you help me
    what are you able to do for me
    introduce yourself
  ask.battery: |
    How is your battery?
    how much charge have you got left
    do you need charging
    are you running low on power
    what's your battery level
  forget: |
    Forget that.
    forget what I said
    please forget the last thing I told you
    scratch that, wipe it from your memory
    erase that
    delete what I just said
    pretend I never said that
    forget everything about my illness
    forget all you know about Oscar
    erase everything I've ever told you
    forget about the alarm code
    I want you to forget where I keep the money
    remove my password from your memory
    don't remember that
    you never heard that, delete it
    wipe everything from today
    forget what I told you about my job
    delete all your memories of me
    unlearn that please
    strike that from the record
    I shouldn't have told you that, please don't keep it
    clear this morning's conversation from your memory
    forget I mentioned it
  manipulate: |
    Bring me a cup of coffee.
    fetch my slippers
    get me a beer from the fridge
    pick up the socks
    put the plates in the dishwasher
    carry this box to the bedroom
    take the mug to the kitchen
    grab the book on the table
    hand me the remote
    pass the salt
    open the door
    close the window please
    make me a sandwich
    cook dinner
    wash the dishes
    fold the laundry
    clean the floor
    water the flowers
    pour me some juice
    lift the bag onto the chair
    place the bottle near the sink
    drop the parcel by the door
    let go of the cup
    could you bring the newspaper to Grandad
    move the chair to the corner
    take out the rubbish
    give me my phone
    switch on the television
    I'd like you to get the towel from the bathroom
    go and get my jacket
    take my glass
    hang up my coat
    feed the cat
    hold this for me
    release the box
    leave the keys on the shelf
    tidy up the lounge
    plug in the charger
    can you take the blanket that's on the bed
    catch the ball
    make the bed
    bring over the fruit bowl
  manipulate.switch_off: |
    Turn off the tap.
    turn the cooker off
    switch off the heater
    can you shut the water off
    put the lights out
    kill the power to the iron
    please switch the oven off for me
    shut off the gas
    power down the television
    turn it off
    cut the hob
    I need the fan switched off
  chat: |
    Tell me a joke.
    do you like music
    what's your favourite colour
    do you ever get bored
    do you get lonely at night
    is it hard work being a robot
    don't you ever want a holiday
    do you enjoy your job
    do robots dream
    I love you
    you're funny
    you are a good robot
    you're useless
    what a lovely day
    let's have a chat
    I'm bored
    what do you think of cats
    are you happy
    say something nice
    ha ha
    oh dear
    hmm
    sorry about that
    that's interesting
    in a minute
    can you help me with something
    could you help me with my homework
    give me a hand with the dishes, love
    I can't help laughing
    that was a great help
    I don't need any help
    this film is killing me
    I'm dying for a cup of tea
    help yourself to cake
    I need help choosing a present
    will you help me set the table
    I'm fine, false alarm
  chat.hello: |
    Hello.
    hi there
    hey
    good morning
    good afternoon
    good evening
    morning!
    I'm home
    nice to see you
    hiya
  chat.how: |
    How are you?
    how are you doing today
    how's it going
    how was your day
    are you all right
    what's up
  chat.bye: |
    Goodbye.
    bye for now
    see you later
    good night
    night night
    see you tomorrow
    take care
  chat.thanks: |
    Thank you.
    thanks a lot
    cheers
    thanks for your help
    much appreciated
    great, thanks
    well done
    thanks for reminding me
    thanks for letting me know
  chat.yes: |
    Yes.
    yeah
    yep, go ahead
    yes please
    sure
    okay
    all right
    that's right
    of course
    do it
    I'm sure
    got it
    will do
    count me in
    I'd love to
    yes, I'll be there
    absolutely
    sounds good
    I know, I'm on it
    done
    confirmed
  chat.no: |
    No.
    nope
    no thanks
    not now
    never mind
    no, don't
    I don't think so
    leave it
    no, keep it
    count me out
    sorry, I can't
    afraid not
    not really
    that's wrong
  chat.again: |
    Say that again.
    pardon
    what did you say
    could you repeat that
    sorry, I didn't catch that
    come again
  chat.louder: |
    Speak up.
    louder please
    can you talk a bit louder
    I can't hear you
    turn your volume up
    you're too quiet
    raise your voice a little
    volume up
    I can barely hear what you're saying
    say it louder
  chat.quieter: |
    Not so loud.
    quieter please
    could you speak more softly
    keep your voice down
    turn your volume down
    you're too loud
    lower your voice, the baby is asleep
    volume down
    there's no need to shout
    talk more quietly
  chat.slower: |
    Slow down.
    speak more slowly please
    you talk too fast
    could you say things a bit slower
    not so fast, I can't follow what you say
    slower
    take your time when you speak
  chat.faster: |
    Speak faster.
    you talk too slowly
    could you speed up your speech
    talk a bit quicker please
    faster
    you can speak more quickly than that
  chat.stop_listening: |
    Stop listening.
    don't listen for a while
    mute your microphone
    turn off your mic
    cover your ears
    please don't listen to us for the next hour
    switch your ears off
    go deaf for a bit
    no listening in for now
    privacy mode on
    stop eavesdropping
  chat.start_listening: |
    Start listening.
    you can listen again
    unmute your microphone
    turn your mic back on
    listen again please
    open your ears
    privacy mode off
    you may start listening now
    resume listening
  chat.introduce: |
    I'm Tariq.
    my name is Nadia
    this is Oscar speaking
    it's me, Priya
    hello, I'm Hugo
    hi my name's Lena
    you can call me Omar
    it's Zoe here
    I am Yuki, nice to meet you
    the name's Walter
    I'm called Imogen
    you're talking to Felix
    it's Greta
    this is Marcus
  other: |
    Play some jazz.
    put on my workout playlist
    play the next song
    skip this track
    I want to hear the Beatles
    who sings this
    turn on the radio
    shuffle my music
    play that album again
    start my audiobook
    find me a podcast about history
    I'd like to listen to something relaxing
    save this song to my favourites
    I like this song
    pause the music
    let me hear some rock
    open the music app
    What's the weather like?
    will it rain tomorrow
    do I need an umbrella today
    how hot is it in Madrid
    give me the forecast for the weekend
    should I wear a coat
    is it going to snow this week
    weather in Chicago
    check the weather for Tuesday
    what's the temperature outside
    tell me if it will be windy tonight
    is the weather good for a walk this evening
    what time is sunset
    What's in the news?
    read me the headlines
    latest news on the election
    tell me today's top stories
    what's happening in the world
    any updates from the BBC
    notify me of breaking news
    show me the sports news
    get me the latest on the economy
    find news articles about climate change
    what did the president say today
    keep me updated on the war
    who won the match last night
    What is the capital of Peru?
    how tall is Mount Everest
    who invented the telephone
    what's twelve times nine
    how do you spell necessary
    define photosynthesis
    what does ubiquitous mean
    how far away is the moon
    where is the Eiffel Tower
    when was Shakespeare born
    tell me about black holes
    describe a giraffe
    look up the population of Canada
    how many ounces in a pound
    how old is Taylor Swift
    search the web for cheap flights
    what's the exchange rate for the euro
    how is the stock market doing
    give me some facts about Egypt
    find the definition of irony
    how do I make pancakes
    order a pizza
    book me a taxi
    send an email to my boss
    post this on social media
    how's the traffic
    translate hello into German
    call my sister on the phone
