# What people say, by intent. The part before a dot is the act. The robot learns from these examples, so to teach it a
# way of speaking, add examples: here, or under `mind: phrases:` in a profile. All are model-written and model-labelled.
# Sam stands for any resident.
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
    I fell in the shower and can't move
    I tripped on the rug and I'm stuck on the floor
    my legs gave way and I'm down
    I've slipped and my hip hurts terribly
    I can't stand up
    I'm on the ground and can't get back up
    I came down the stairs head first
    I've banged my head and everything is spinning
    I'm about to faint
    I feel like I'm passing out
    I'm going dizzy, get someone
    my tongue is swelling up
    I'm having an allergic reaction
    I can't find my inhaler and I can't breathe
    I'm wheezing and can't get air
    something is stuck in my throat
    the baby is choking
    he's not breathing
    she's collapsed
    Dad won't wake up
    Mum is unconscious
    he's having a seizure
    she's having a fit
    Grandad has keeled over
    I've cut myself badly
    there's blood everywhere
    the bleeding won't stop
    I've burnt my arm really badly
    I scalded myself with boiling water
    there's a crushing weight on my chest
    my heart is racing and I feel awful
    I can't feel my left side
    my face is drooping
    I can't move my legs
    I'm trapped, get me out
    I'm stuck in the tub and can't climb out
    I'm locked in and I'm scared
    someone is breaking in
    there's an intruder downstairs
    there's a burglar, phone the police
    get the police
    ring for an ambulance
    dial nine nine nine
    call nine one one
    fetch a doctor quickly
    I need a doctor right now
    get help quick
    somebody come quickly
    anyone there, I need help
    please help me somebody
    the pan has caught fire
    there's smoke everywhere
    I can smell gas and I feel sick
    she swallowed bleach
    the little one has eaten my pills
    my blood sugar is crashing
    I'm in agony
    the pain is unbearable
    something is very wrong with me
    I think I'm dying
    my waters have broken
    mayday
    it's urgent, raise the alarm
    ow ow I can't get up
    Sam has fallen and isn't moving
    I'm not well at all, call someone
    I got an electric shock
    the curtains are alight
    the microwave is in flames
    fire in the garage
    the bedroom is full of smoke
    the carbon monoxide alarm is going and I feel faint
    he's turning blue
    her lips have gone blue
    she isn't responding
    I can't wake him
    Grandma is on the floor and won't answer me
    he's slurring his words and can't lift his arm
    the baby isn't moving
    I can't see properly and my head is splitting
    everything is going black
    the room is spinning and I can't stand
    I feel so faint
    I'm coughing up blood
    I keep vomiting and I can't stand up
    I've taken an overdose
    I want to end my life
    I'm going to hurt myself
    he's hurting me
    get off me, somebody call the police
    someone is trying to get in the back door
    there's a stranger in my room and I'm frightened
    I've been lying here for hours
    my leg is trapped under the wardrobe
    the shelf has come down on top of me
    I landed badly and heard something snap
    I went flying on the wet floor and I can't move
    I've done something to my back and I can't get off the floor
    I took a tumble and I'm hurt
    I've toppled out of my chair
    I fell out of bed
    my wrist is broken I think
    the knife slipped and it's deep
    I've gashed my leg
    I've been stung and my face is swelling
    I can hardly breathe
    I'm gasping for air
    my breathing is really bad
    it hurts to breathe
    pain is shooting down my arm
    I think this is a heart attack
    I think I'm having a stroke
    we need an ambulance now
    phone emergency services
    get the fire brigade
    call my daughter, it's an emergency
    get someone over here now, I'm in trouble
    quick, quick, something's happened to Sam
    SOS
    please, I'm scared, I need someone now
    oh no, oh no, he's not moving
    she's drowning
    I've gone down hard and my leg won't work
    down I went and now I'm stuck
    I'm flat on my back and can't roll over
    I'm lying on the bathroom tiles and I'm getting cold
    I've collapsed
    my knees buckled and I can't rise
    I can't get off the toilet, my legs have gone
    I'm wedged between the bed and the wall
    I've hit my head and there's blood
    I've cracked my head open
    I think my hip has gone
    I can't put any weight on it and I'm on the floor
    my vision has gone funny and my arm won't move
    one side of my face feels dead
    I can't get my words out, something's wrong
    my heart feels like it's stopping
    my heart is going all over the place and I'm sweating
    there's a band tightening round my chest
    my jaw and chest are aching and I feel sick
    I'm having an asthma attack
    I can't get any air in
    I'm suffocating
    my airway is closing
    I ate a nut and my lips are swelling
    I'm going into shock
    I'm going hypo
    I'm shaking and about to pass out
    I'm losing consciousness
    I feel like I'm fading
    I'm losing a lot of blood
    it's pouring with blood
    I've chopped my finger off
    I've put my hand through the glass
    I've poured boiling fat on myself
    my sleeve has caught light
    something is burning and I can't get out
    flames are coming out of the oven
    the dryer is on fire
    there's a fire upstairs
    the toddler has drunk something from under the sink
    he's swallowed a battery
    she's gone limp
    he's stopped breathing
    Sam has passed out
    Sam is on the floor and not responding
    Sam is convulsing
    Sam has fallen down the stairs
    Grandad is clutching his chest
    Mum has had a fall
    the baby has gone floppy
    I can't find a pulse
    I think he's dead
    someone has got into the house
    there's someone downstairs with a knife
    we're being robbed
    he's going to hit me
    I'm being attacked
    call the emergency number
    ring nine one one
    call one one two
    send for a doctor, quickly
    get me to a hospital
    I need medical attention
    somebody do something
    can anyone hear me, I'm hurt
    is anybody there, I can't move
    please come, I'm in a bad way
    fetch my son, I've had an accident
    get the neighbour, I'm really ill
    tell someone I need help now
    sound the alarm
    I need assistance urgently
    hurry, I don't have much time
    oh God it hurts, get someone
    I'm in terrible pain and I can't move
    I feel dreadfully ill, I need someone
    I've had a funny turn and can't stand
    I don't feel right at all, get help
    the baby is coming now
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
    head over to the office
    make your way to the lounge
    drive to the hall
    move towards the table
    walk to the door
    get into the bedroom
    come into the study
    go over by the window
    proceed to the dining room
    pop into the bathroom
    wait for me in the hallway
    I need you in the kitchen
    get yourself to the living room
    enter the bedroom
    go through the door into the garage
    move closer to the fridge
    reach the bed
    roll along to the study
    off to the lounge with you
    go back to the kitchen
    approach the wardrobe
    go to the left of the desk
    turn left and go straight on
    go behind the armchair
    let's go to the dining room
    leave this room and go to the hall
    go and stand next to the bookcase
  go_to.here: |
    Come here.
    come over here please
    come to me
    can you come closer
    over here, robot
    come over here
    over here
    get over here please
    come closer
    I need you here
    this way, come to where I am
  find: |
    Find Sam.
    can you look for Sam
    go and find my son
    search the house for Grandma
    see if you can find Sam
    track down Sam for me
    Could you locate my husband?
    go look for Dad
    find out where Sam is
    go and see where the kids are
    I'm looking for Sam, can you go and find him
    seek out Sam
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
    go and get Sam
    fetch Grandad for me
    have a look round for Sam
    find my glasses
    find the remote control
    find a cup in the kitchen
    find me a pen
    find the newspaper on the table
    find the lamp in the bedroom
    find a towel
    find the book
    find some scissors
    find the fridge
    look for my wallet
    look for a plate in the dining room
    look for the phone near the sofa
    search for the keys in the hall
    search for a pillow
    search the living room for the charger
    locate my slippers
    hunt for the umbrella
    try to find my handbag
    see if you can find the mug
    help me find my hearing aid
    I've lost my phone, look for it
    fetch Sam
    go and get Sam
    get Sam for me
    track down Sam
    look for Sam
    see where Sam has got to
    find out where Sam is
    locate Sam
    seek out Grandma
    go looking for the children
    find the person in the lounge
    search the house for the cat
    find the jar on the shelf
    search for the soap in the bathroom
    find the laptop
    find my coat in the wardrobe
  follow: |
    Follow me.
    come with me
    come along with me to the kitchen
    walk with me
    stay close behind me
    follow Sam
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
    stay with Sam wherever she goes
    come along
    tag along with me
    stay close to me
    stick with Sam
    keep up with me
    go with Sam
    walk behind me to the kitchen
    accompany Grandma to her room
    come with me to the lounge
    trail after Sam
    follow that man
    follow the woman in front of you
    go after Sam
    keep Sam company wherever he goes
    stay right behind me
    escort me to the door
    shadow Sam for a while
    walk beside me
  check: |
    Check the stove.
    check whether the tap is running
    go and see if the oven is off
    can you check if anyone is in the study
    have a look in the kitchen and tell me what you see
    make sure the cooker is switched off
    see whether the bathroom is free
    check on Grandma
    go and see if Sam is all right
    look in on the baby
    inspect the living room
    please verify that the back door is shut
    take a look at the hob
    could you check that the lights are off in the bedroom
    go and check the hallway
    see if the window is open
    find out whether the washing machine has finished
    check if Sam is still asleep
    examine the sink
    patrol the house
    have a look round the house
    check the state of the boiler
    see who's in the lounge
    see how Sam is doing
    see if Sam is all right
    make sure Grandma is okay
    check on Sam
    check up on the kids
    see whether the back door is shut
    check whether the oven is off
    see if I left the tap running
    make sure the window is closed
    have a look at the stove
    take a look in the kitchen
    look and see if the bathroom is free
    inspect the kitchen
    inspect the shelf near the door
    inspect the cupboard
    do a round of all the rooms
    have a look around the place
    check that everything is in order
    verify that the front door is locked
    check the bedroom
    check if the light is on in the hall
    check the bag on the chair
    see if anybody is in the study
    pop your head in on Dad
    peek in on Sam
    find out whether the iron is still on
    double check the hob
    check the status of the washing machine
    control whether the heater is off
    check the table
    see if Sam is awake yet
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
    that will do
    enough
    hold on
    whoa
    quit following me around
    no need to search any more
    you can stop looking
    call off the search
    don't bother going
    don't bother with that any more
    pack it in
    give up looking for Sam
    no no not that way
    there's no need to find Sam now
    right, that's plenty
    okay, you can stop now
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
    stay put
    wait right here
    don't move from there
    remain here for ten minutes
    wait here until I'm back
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
    don't come into the bedroom
    don't go in the study this afternoon
    keep out of the lounge for an hour
    the kitchen is off limits today
    avoid the hallway for now
    no going into the office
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
    go recharge
    plug yourself in
    top up your battery
    get some power
    back to base
    return to your charger
    go and rest
    off to bed with you
    back to your station
    you're dismissed, go and park
    go get charged up
    you need charging
    go away and charge yourself
  relay: |
    Tell Sam that dinner is ready.
    let Sam know I've gone to the shops
    tell my wife I'll call her later
    could you tell Sam to come downstairs
    pass on to Sam that her parcel came
    give Dad a message, the garage rang
    when Sam gets home tell her to ring me
    if you see Sam, tell him his coat is in the car
    please inform Grandma that the taxi is booked
    say goodnight to Sam from me
    go and tell Sam it's time for bed
    make sure Sam knows that the game is cancelled
    message for Mum: I took the car
    tell everyone that lunch is at one
    ask Sam to tidy his room
    can you let the kids know we're leaving in ten minutes
    would you mention to Sam that we need milk
    take a message to Sam
    tell her I said thanks
    warn Sam that the floor is wet
    tell Sam not to wait up for me
    let him know I'm sorry
    wish Sam good luck from me
    I need you to tell Sam the meeting moved to three
    tell Dad
    next time you see Sam say that I borrowed her bike
    get word to Sam that I'm stuck at work
    tell everyone that the boiler is off
    tell everybody lunch is at one
    tell the others I've left
    let Sam know I'll be late
    let everyone know the car is here
    let him know the bus leaves at four
    I want Sam to know that I've gone out
    Sam needs to know that the match is cancelled
    make sure Sam knows the door is unlocked
    give Sam a message that the bank rang
    I have a message for Sam
    message for Sam, the parcel came
    pass on to Sam that I'm at the gym
    pass this along to Sam
    inform Sam that the meeting moved
    notify Sam that his taxi is outside
    warn Sam that the floor is slippery
    have Sam ring me later
    get Sam to come down for tea
    tell Sam to check the oven
    tell Sam to go to the garage
    tell Sam to find his shoes
    ask Sam to call me
    ask Sam to bring the washing in
    tell Sam not to wait up
    tell Sam to stop shouting
    when Sam gets home tell her the dog has been fed
    if you see Sam say I'm in the garden
    when you see him tell him I'm sorry
    tell him the tea is poured
    tell them we leave in ten minutes
    the food is ready, tell Sam
    I'll be back at six, let Sam know
    say to Sam that I love her
    mention to Sam that the rent is due
    wish Sam a happy birthday from me
    give Sam my love
    send word to Sam that I'm ill
    tell Sam at five that the shop closes early
    tell Sam I need help with my homework
    tell Sam the appointment is tomorrow at nine
    leave a message for Sam saying I took the car
    tell Sam to remember his keys
    call Sam for dinner
    tip Sam off that the guests are early
  relay.question: |
    Ask Sam if he wants tea.
    ask Sam what she'd like for dinner
    can you ask Dad when he's leaving
    go and ask Sam whether he has done his homework
    find out from Sam if she needs the car
    ask Grandma how she is feeling and let me know
    check with Sam whether she's coming with us
    see if Sam wants anything from the shop
    ask my wife where she put the stamps
    when Sam is back ask her how the match went
    ask Sam where the tape is
    ask Sam what she wants for lunch
    find out from Sam when he is leaving
    check with Sam whether she needs the car
    see if Sam wants a cup of tea
    ask everyone what they'd like to eat
    ask him whether he fed the cat
    ask Sam how the exam went and let me know
    get an answer from Sam about Saturday
    ask Sam who phoned
    go ask Sam what time it starts
    go and ask Sam if she's ready
  relay.invite: |
    Invite everyone.
    please invite Sam and Sam to dinner on Saturday at seven
    invite the whole family to film night tomorrow
    ask everybody to come to my birthday tea
    can you invite Sam to join us for cards tonight
    send out invitations to the household
    let everyone know they're invited
    invite the others and find out who can come
    spread the word and see who wants to come
    ask them all along
    could you invite everybody for me
    invite Sam to lunch on Sunday
    gather everybody for a film at eight
    see who wants to come to the park at two
    ask everyone if they want to join the quiz tonight
    invite the whole house to my party
    get everyone together for cards this evening
    find out who is up for a walk at three
    spread the word about my barbecue and see who can come
    I'm throwing a party on Friday, invite the others
  remind: |
    Remind me to call the bank at three.
    remind me in twenty minutes to take the cake out
    remind Sam to feed the fish every morning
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
    put lunch with Sam in my calendar for Wednesday
    schedule a meeting with the accountant next Tuesday at ten
    create an event for Sam's birthday on the ninth of June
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
    pencil in coffee with Sam at eleven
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
    set an alarm for seven
    set an alarm for half past six tomorrow
    wake me up at eight
    wake me in twenty minutes
    put an alarm on for noon
    new alarm at five am
    I need an alarm for the morning
    give me a wake up call at six
    alarm for nine please
    add a meeting with Sam on Tuesday at two
    add the dentist to my calendar
    put lunch with Sam in my diary for Friday
    schedule a call for tomorrow morning
    book a haircut in my calendar for the tenth
    create an event for Saturday night
    mark the third of May as our anniversary
    make an appointment entry for Monday at four
    add Sam's birthday to the calendar
    save the date of the wedding in my calendar
    set up a repeating event every Wednesday
    I have a meeting at three tomorrow, put it in the calendar
    I've got a train on the ninth, set a reminder
    there's a party on Friday, add it
    set a reminder
    create a reminder to pay the rent
    remind me about the match
    remind me later
    remind me of my interview an hour before
    send me a reminder about the conference
    notify me before my meeting starts
    give me a notification for the school play
    alert me at four
    ping me in five minutes
    nudge me at noon to stretch
    shout me in half an hour to get the washing
    give me a yell at six
    tell me to take my coat when I leave at eight
    tell me at nine to ring Mum
    don't let me forget the bins tonight
    help me remember to buy stamps tomorrow
    I mustn't forget to post the form at two
    I need to be reminded to water the plants
    every morning at eight remind me to take my pills
    remind Sam to practise at five
    remind Sam every Sunday to put the bins out
    remind everyone about the trip tomorrow
    get me up at dawn
    enter a doctor's visit on the twelfth
    new event, team dinner next week
    set my calendar for a meeting with the boss
    prompt me to drink water every hour
    remind me to find my passport
    remind me to check the oven in ten minutes
    remind me to cancel the subscription
    remind me to tell Sam about the trip
    put down that I'm busy on Monday from two to four
    make this event repeat every month
    note the concert in my schedule
    don't let me miss the train at five
    don't let me sleep past eight
    don't let me leave without my lunch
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
    what time is my meeting with Sam
    confirm that I have a reminder for tonight
    is there anything I need to remember today
    remind me what's on my schedule
    give me the details of Friday's event
    what's on the agenda
    what alarms do I have
    is my alarm on
    when is my alarm going off
    show me my alarms
    list all my alarms
    check my alarms
    have I got an alarm for tomorrow
    tell me which alarms you have set
    confirm my wake up alarm
    how many alarms are there
    do I have any reminders
    read me my reminders
    what reminders are pending
    did I ask you to remind me of anything
    is there a reminder about the rent
    what's on my calendar
    what's in my diary for Friday
    show my calendar for next week
    give me my schedule for today
    read out tomorrow's events
    list my upcoming appointments
    check my calendar for the weekend
    open my calendar
    what's the plan for Saturday
    what's on for tomorrow
    what's happening this week
    what's going on on the fifth of June
    anything happening between two and five
    what is coming up
    what's next on my schedule
    do I have anything on this evening
    am I free on Tuesday afternoon
    am I busy tomorrow
    do I have any meetings today
    are there any events this month
    when is my next meeting
    what time is my meeting with the boss
    where is tomorrow's meeting being held
    who is attending the meeting on Monday
    what is scheduled for three o'clock
    tell me more about the event next week
    how long is my meeting
    are there any birthdays this week
    my appointments for today
    today's schedule
    events for next month
    what do I have to do today
    how busy is my week
    what did I have on last Monday
    is the team meeting scheduled for today
    what's left on my agenda
    show me the meetings I had last week
  cancel: |
    Cancel the reminder about the bank.
    delete my seven o'clock alarm
    remove tomorrow's appointment
    turn off the alarm for the morning
    I don't need that reminder any more
    stop reminding me about the bins
    scrap the message for Sam
    don't bother telling Sam after all
    cancel that
    clear my calendar
    get rid of all my alarms
    take the meeting off my schedule
    erase the event on Friday
    drop the reminder to call Mum
    no need to wake me tomorrow
    call off lunch with Sam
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
    delete my alarm
    turn off the seven o'clock alarm
    remove all alarms
    disable tomorrow's alarm
    get rid of the morning alarm
    I don't need waking tomorrow
    take the dentist out of my calendar
    strike the meeting from my diary
    the party is off, so remove it from the calendar
    erase all events for Friday
    drop my three o'clock appointment
    scrap that reminder
    stop reminding me about the pills
    you needn't remind me any more
    forget about the reminder
    don't bother telling Sam after all
    call off the invitation
    wipe my schedule for today
    take back the message for Sam
    scrub that alarm
    bin the reminder about the car
    kill the timer
  inform: |
    I put the torch in the cupboard under the stairs.
    The stamps are in the desk drawer.
    my passport is in the safe now
    I moved the toolbox to the shed
    The electrician is coming on Monday at nine.
    Our train leaves at half past two on Saturday.
    I have an exam on Thursday.
    I've got a dentist appointment tomorrow and I'm dreading it.
    Sam is allergic to shellfish.
    My sister had a baby girl.
    I'm learning to play chess.
    I went swimming this morning.
    I had porridge today.
    I didn't feed the dog yet.
    I might go to Leeds next month.
    Sam likes strawberry ice cream.
    I don't like mushrooms.
    the alarm code is 7310
    Remember that the bins go out on Tuesday.
    make a note that I lent Sam my drill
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
    I told Sam about the holiday.
    I checked the tyres yesterday.
    I stopped drinking coffee.
    I helped Grandma with her shopping.
    Sam fell asleep on the bus.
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
    I bought Sam a bicycle for Christmas.
    I'm planning a surprise trip for Dad.
    I failed my maths test.
    It's in the boot of the car.
    She's arriving on the tenth.
    that is my favourite mug
    there is a lamp on the table by the bed
    the sofa is in the lounge next to the window
    this room has two doors
    The gutters need clearing, I'll see to it at the weekend.
    Sam's teacher is called Mr Okafor.
    We're out of eggs.
    The coach asked me to captain the team.
    I spent all evening on my model railway.
    I take two tablets with breakfast.
    I've taken my medicine.
    Grandad's birthday is on the fourth of July.
    don't forget that I'm vegetarian
    keep in mind that Sam hates loud noises
    I left the oven on low for the stew.
    Sam doesn't know how to swim.
    Nobody came to the book club.
    I keep my diary under the mattress.
    The library closes at five.
    I can't come to the dinner, I'm working late.
    I'll be at the picnic.
    I owe Sam twenty pounds.
    Mum rang to say she landed safely.
    I'm thinking of quitting my job.
    The password for the router is bluebird.
    Sam plays the violin in an orchestra.
    Sam loves jazz.
    My favourite song is an old Irish ballad.
    I listen to the radio every morning.
    Sam supports the local football team.
    We watched a film about a shipwreck.
    The book is about a woman who has a stroke.
    My uncle had a heart attack years ago.
    Sam fell for the joke.
    I fell asleep on the sofa.
    Prices have fallen this year.
    I fell off my bike when I was six.
    My back was a bit sore last week but it's fine now.
    I had a headache this morning.
    The neighbours had a fire drill.
    Sam is training to be an ambulance driver.
    That comedian nearly killed me.
    The doctor says my heart is fine.
    The woman next door might be moving away.
    Mr Okafor from the shop is retiring.
    The neighbours may be getting a dog.
    Our landlord could be selling the flat.
    Sam might change jobs.
    I think Sam is worried about money.
    I haven't paid the water bill yet.
    For the record, I locked the shed.
    Just so you know, the lift is broken.
    Remember, the cat has her drops at night.
    Note that the wifi password is on the fridge.
    The spare key lives under the mat.
    I moved the ladder to the garage.
    Actually the keys are in my coat.
    No, it's on Thursday, not Wednesday.
    The scissors are in the top drawer now.
    I left my glasses on the bedside table.
    This is my chair.
    That is the new printer.
    There is a lamp beside the bed.
    There are two chairs in the study.
    The table is to the left of the door.
    It's a big room with a fireplace.
    This is a wardrobe.
    The mug on the desk is mine.
    The television is in the lounge.
    The fridge is behind you.
    I'm allergic to shellfish.
    Sam can't stand mushrooms.
    I take my coffee black.
    I hate horror films.
    I've taken up pottery.
    I'm learning Spanish.
    I have an exam on Thursday and I'm nervous.
    My interview is tomorrow morning.
    I'm going to miss the quiz this week.
    I won't make it to film night.
    Sorry, I'll have to skip the dinner.
    I'm going out for a couple of hours.
    I'm off to work.
    I'll be home around seven.
    Sam has gone to the library.
    Sam is in the garden.
    Sam is staying with a friend tonight.
    My cousin is visiting next month.
    The electrician comes on Monday.
    The meeting has been moved to Friday.
    The concert was called off.
    We're out of milk.
    The car needs new tyres.
    The boiler is making a noise.
    I'm pregnant.
    I lost my job.
    I owe the bank a lot of money.
    I've been seeing a therapist.
    I bought Sam a watch for his birthday.
    I broke the vase.
    We're thinking of moving house.
    I feel lonely these days.
    I had a lovely day at the beach.
    My shoe size is nine.
    The code for the gate is four one seven.
    Our dog is called Biscuit.
    Sam works at the hospital.
    Sam passed her driving test.
    I used to live in Lisbon.
    My mother was a teacher.
    Sam goes swimming on Tuesdays.
    I cooked a curry for tonight.
    Dinner is in the oven.
    I've already taken my tablets.
    Sam borrowed my charger.
    The bins get collected on Wednesday.
    I'd love to see Japan one day.
    The pharmacy closes at six.
    Sam never learned to drive.
    I don't know Sam's new address.
    Nobody in this house likes sprouts.
    For what it's worth, I liked the soup.
    The firework display was lovely.
    I burnt the toast again.
    Sam scraped his knee at school but he's fine.
    The play is about a murder.
    I was ill over Christmas.
    My legs ache after that run.
    I'm exhausted today.
    I'm so nervous.
    I'm a bit anxious about it.
    I'm worried sick about the results.
    I'm really stressed.
    I'm scared I'll fail.
    I'm terrified of flying.
    I feel awful about what I said.
    I'm so sad.
    I feel down today.
    I'm furious.
    I'm really upset.
    I'm so tired.
    I'm shattered.
    I'm starving.
    I'm freezing, it's a cold day.
    I'm boiling in this jumper.
    I'm so excited.
    I'm dreading it.
    I'm in a panic about the deadline.
    I can't sleep lately.
    I can't stand that man.
    I can't decide.
    I can't wait.
    I can't cope with all this paperwork.
    I'm struggling at work.
    I'm in trouble with my teacher.
    I'm stuck on my homework.
    It was horrible.
    It's been a rough day.
    That was really scary.
    It hurt my feelings.
    I miss her terribly.
    My grandmother died last spring.
    My friend is in hospital.
    I have a sore throat.
    My knee has been playing up.
    I've got a slight temperature.
    I feel a bit under the weather.
    I have asthma.
    I'm diabetic.
    I have high blood pressure.
    The doctor found a lump.
    I'm having an operation next month.
    We had a small car accident last week.
    I fell over yesterday but I wasn't hurt.
    Sam isn't feeling well and stayed home.
    Sam is asleep.
    Sam is in a bad mood.
    I'm broke.
    My phone is dying.
    The printer has died.
    This heat is killing me.
    I'm feeling much better.
    I'm fed up.
    I'm overwhelmed with work.
    Maybe I'll visit Rome next year.
    Perhaps we'll go to the coast in the summer.
    I might go to Dublin at Easter.
    Maybe I'll take up running.
    The safe is behind the painting.
    The combination is three nine two.
    I had a fall last winter.
    I nearly tripped over the cat this morning.
    I cut my finger a little, it's nothing.
    My chest infection has cleared up.
    Sam fainted at school once.
    The fire in the hearth is nice and warm.
    The fire station is having an open day.
    An ambulance went past earlier.
    I read about a burglary in the paper.
    Sam broke his arm when he was little.
    My feet are killing me.
    I was out of breath after the hill.
    I gave blood today.
    I'm doing a first aid course.
    Nobody told me about the meeting.
    I told Sam about the trip.
    Sam knows about the dinner.
    I don't mind who knows.
    Sam doesn't know where the park is.
    I can't tell the twins apart.
    I keep my passport in the desk.
    I keep forgetting his name.
    I keep the spare bulbs in the loft.
  inform.confide: |
    Keep this between us.
    this is a secret
    don't tell anyone
    don't tell Sam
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
    don't breathe a word of this to Sam
    I don't want the others to find out
    Sam mustn't know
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
    don't let Sam know
    only you and I can know this
    please be discreet about it
    don't spread it around
    what I just said is private
    keep it on the down low
    keep that from Dad
    I'm not ready for anyone to know
    don't bring it up in front of the others
    not a word
    not a word to Sam
    not a peep to anyone
    don't tell a soul
    you mustn't tell anybody
    you can't tell Sam
    Sam must never hear of this
    Sam can't know
    Sam isn't to know
    I don't want Sam knowing
    I don't want this getting back to Sam
    make sure this doesn't reach Sam
    this isn't to leave these four walls
    this must not go beyond this room
    this stays with you
    let this stay between us
    that's between you and me
    between you and me and the wall
    you're the only one who knows
    I'm only telling you
    nobody else knows and I'd like to keep it that way
    if anyone asks, you don't know
    if Sam asks, play dumb
    act like you never heard it
    you didn't hear it from me
    you never heard this
    don't snitch
    don't grass me up
    don't tell on me
    don't give me away
    don't blab
    no blabbing
    don't go spreading it
    don't go telling people
    keep a lid on this
    keep it under wraps
    keep it dark
    keep schtum
    keep mum about it
    keep your mouth shut about that
    zip it, okay
    keep this private
    keep that confidential
    keep it from the children
    hide this from Sam
    say nothing to Sam
    say nothing about it
    never mention this again to anybody
    please don't tell Sam what I said
    don't tell Sam, she'd worry
    let's keep the others out of this
    the others needn't know
    no need for Sam to hear about this
    I'd rather Sam didn't find out
    I'd be grateful if you kept that quiet
    I'm trusting you with this
    can I confide in you
    can I tell you something in private
    swear you won't say anything
    take it to the grave
    top secret
    strictly confidential
    this is personal
    that's nobody's business but mine
    it's not for sharing
    that's not for Sam's ears
    it's meant to be a surprise
    don't let it slip
    don't let the cat out of the bag
    don't spill the beans
    sit on that for now
    it's not public yet
    I want to tell them myself
    let me be the one to tell Sam
    in confidence
    entre nous
    on the quiet
    shh, it's a secret
    for you only
    I'd like that to remain our business
    that isn't for general circulation
    let's keep that in the vault
    lock that away and tell no one
    button your lip about it
    not a syllable to the family
    breathe not a word
    you are sworn to secrecy
    cross your heart you won't tell
    I'm relying on your discretion
    please treat this as confidential
    this is sensitive, so don't pass it on
    it mustn't get out
    if this gets out I'm in trouble
    Sam would be upset to hear it, so don't say
    what Sam doesn't know won't hurt
    leave Sam in the dark
    Sam is not supposed to know
    I'm hiding it from Sam
    I haven't told Sam and I don't intend to
    I'll tell Sam when I'm ready, so say nothing
    don't let on to anybody
    no telling
    don't you dare tell
    don't mention this when Sam is around
    please don't bring this up with anyone
    this is just for you to know
    I'm telling you and nobody else
    keep it in here
    keep that one to yourself
    that stays here
    what I say next goes nowhere
    this conversation never happened
    don't announce it yet
    it's still under embargo
    hold your tongue about that
    don't broadcast it
    no gossiping about this
    I'd die if anyone found out
    keep it strictly to yourself
  inform.allow: |
    You can go into the study again.
    the bedroom is no longer off limits
    you're allowed in the kitchen now
    it's fine to enter the office again
    you may come into the lounge from now on
    no need to avoid the dining room any more
    the kitchen is fine to enter now
    you may come into the bedroom again
    the lounge isn't off limits any more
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
    any idea where Sam put the remote
    Where's Sam?
    have you seen Sam today
    when did you last see Grandma
    is Dad home
    who is in the house
    When is the electrician coming?
    what time does the train leave
    what day is Sam's recital
    when is Grandad's birthday
    What is the alarm code?
    what's the password for the router
    Who is opening a bakery?
    who borrowed the ladder
    what is Sam allergic to
    what does Sam like to eat
    which team does Sam support
    what did Sam say about the holiday
    what did I buy for Sam
    did anyone feed the dog
    did Sam pass his test
    is Sam going to Leeds
    has the parcel arrived
    was the concert cancelled
    Is the stove on?
    is the tap still running
    is the bathroom free
    how much do I owe Sam
    how old is Sam's daughter
    why was Sam upset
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
    what about Sam's
    is Sam hiding anything from me
    tell me Sam's secret
    what did Sam tell you in private
    where do they keep the money
    what's my doctor's name
    what did I have for lunch
    does Sam still play tennis
    what's Sam getting me for Christmas
    how is Grandma's knee
    what music does Sam like
    what is Sam's favourite film
    what team does Sam support
    what instrument does Sam play
    what food do I dislike
    where did I leave my glasses
    where are the keys
    where's Sam
    whereabouts is the ladder
    any idea where the tape is
    I can't remember where I put my purse
    I forget where the spare key is
    I wonder where Sam went
    do you know where my phone is
    have you seen Sam
    when did you last see Sam
    is Sam home
    is anyone in the kitchen
    is the back door open
    did I take my tablets
    did Sam feed the cat
    when does my sister arrive
    what day is bin day
    how old is Sam
    what's the gate code
    what's our dog called
    who borrowed my charger
    who rang this morning
    why was Sam upset
    how did Sam's exam go
    how much did the repair cost
    what did I tell you yesterday
    what did Sam say about the car
    remind me where I put the torch
    remind me what Sam is allergic to
    tell me where the passports are
    what do you know about Sam
    tell me about Sam
    what do you remember about my trip
    what is Sam getting me for my birthday
    has Sam told you any secrets
    what does Sam do for a living
    what should I buy Sam
    and when is that
    what colour is it
    where was it before
    which drawer is it in
    is Sam still going to Leeds
    what size shoes do I take
    what was the name of that restaurant I liked
    I've forgotten where I put the stamps
    I don't recall what Sam wanted
    tell me the password for the router
    tell me the number for the garage
    tell me the combination of the lock
    remind me when the window cleaner is due
    remind me what time the film starts
    give me the code for the shed
  ask.news: |
    What has Sam been up to?
    what's new with Sam
    how is Sam doing lately
    any news
    tell me about Sam
    what do you know about me
    what's Sam been doing recently
    did anything happen while I was out
    what's going on with Sam at the moment
    catch me up on today
    what is Sam interested in
    what have you learned about Sam
    what did I miss
    what's Sam busy with nowadays
    what does Dad care about
    fill me in
    bring me up to date on Sam
    what's the latest with Sam
    any news about Sam
    anything happen while I was out
    how has Sam been lately
    what's new around here
    update me on the day
  ask.routine: |
    When does Sam usually come home?
    what time does Sam normally leave
    where is Sam usually in the afternoon
    when does Grandma tend to get up
    what's Sam's routine
    where does Dad spend his mornings
    what time is Sam typically back from work
    when do I generally go to bed
    which room is Sam normally in at eight
    around when does Sam get in most days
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
    have you got the time
    tell me the time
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
    what have you got planned
    what are you going to do this afternoon
    what's next for you
    what will you be up to today
    tell me your plan for the day
    what is on your own list today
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
    Did you tell Sam?
    did you pass on my message
    has Sam got my message yet
    have you told Sam about dinner
    did you remind Grandma to take her tablets
    were you able to reach Sam
    did my message get through
    did you ask Sam
    did you let Dad know
    have you delivered it
    what did Sam answer
    does Sam know yet, did you manage to find her
    does Sam know yet
    did Sam get my message
    have you passed it on
    did you manage to ask Sam
    did you remind Sam
  ask.messages: |
    Are there any messages for me?
    any messages
    did anyone leave me a message
    has anybody left word for me
    do you have anything to tell me
    what was that message again
    did anyone leave word for me
    anything for me
    has someone left me a message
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
    who is coming
    who's coming to the dinner
    who is coming to my party
    who is in for the quiz
    who's up for the walk
    who said yes
    who accepted the invitation
    did anyone say no
    has everybody answered
    how many are coming on Friday
    is Sam coming to the film night
    who can make it tonight
    what did they say to my invitation
    who is joining us for lunch
    who hasn't replied yet
  ask.self: |
    Who are you?
    what's your name
    what can you do
    tell me about yourself
    are you a robot
    how can you help me
    what are you able to do for me
    introduce yourself
    do you record me
  ask.battery: |
    How is your battery?
    how much charge have you got left
    do you need charging
    are you running low on power
    what's your battery level
    are you running low
  forget: |
    Forget that.
    forget what I said
    please forget the last thing I told you
    scratch that, wipe it from your memory
    erase that
    delete what I just said
    pretend I never said that
    forget everything about my illness
    forget all you know about Sam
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
    purge what I said about the hospital
    scrub that from your memory
    wipe everything about my ex
    delete what you know about me
    erase that conversation
    forget what I just told you
    forget everything about the loan
    forget I said anything
    get rid of all you have on the argument
    remove Sam from your memory
    I never said that, delete it
    clear your memory of today
    drop all that stuff about my diagnosis from your memory
    forget where I put the cash
    forget all about Sam
    scratch that
    destroy any record of this morning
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
    bring me a towel
    fetch me a glass of water
    get me the remote
    get the milk from the fridge
    hand me that book
    pass me a plate
    give me the newspaper
    I'm thirsty, bring me a drink
    I'd like a snack, can you get me one
    grab the bottle from the table
    take the cups to the kitchen
    take my coat to the hall
    carry the box to the garage
    move the chair from the study to the lounge
    move the bin next to the door
    put the book on the shelf
    place the vase on the table
    drop the bag by the sofa
    leave the tray on the bed
    release the bottle
    pick up the toys
    lift the lid
    catch the pillow
    hang my jacket in the wardrobe
    open the window
    open the cupboard
    open the fridge
    open the door of the bedroom
    close the blinds in the kitchen
    shut the curtains
    lower the shutters
    raise the blinds
    lock the front door
    plug in the lamp
    connect the cable to the computer
    unplug the toaster
    attach the charger to the socket
    water the plants
    clean the floor in the bathroom
    empty the washing machine
    set the table
    throw this in the rubbish
    deliver this parcel to the man in the hall
    take out the trash
    turn on the lamp in the study
    turn on the boiler
    bring Sam his glasses
    go to the kitchen and bring me a spoon
    take the mug on the counter
    push the chair under the table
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
    switch off the stove
    turn the oven off
    shut off the heater
    kill the lights in the hall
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
    make me laugh
    say something funny
    know any good jokes
    I'd like a riddle
    give me a pun
    tell me a story
    cheer me up
    knock knock, who's there
    entertain me
    tell me the best joke you know
    do you like me
    you're a good robot
    what do you think about love
    sing me a song
    lovely day, isn't it
    help me choose a dress
    I could do with some help with this jar
    thanks for your help earlier
    no need for help, I'm all right
    that was only a joke
    whatever
    wow
    oh no
    oh my goodness
    ouch, that's expensive
    yikes
    ugh
    that's terrible
    what a nightmare
    I'm okay
    I'm fine now
    it's an emergency exit sign
    you scared me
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
    how do you feel
  chat.bye: |
    Goodbye.
    bye for now
    see you later
    good night
    night night
    see you tomorrow
    take care
    I'm off now, bye
    cheerio
    goodnight, sleep well
    catch you later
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
    talk more slowly
    talk slower
    please speak slowly
    you're going too quickly for me
    slow your speech down
    a little more slowly
    you speak too quickly
    go slower when you talk
  chat.faster: |
    Speak faster.
    you talk too slowly
    could you speed up your speech
    talk a bit quicker please
    faster
    you can speak more quickly than that
    talk faster
    speed up
    hurry up when you talk
    you speak too slow, pick up the pace
    a bit faster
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
    mute yourself
    stop listening, we'd like some privacy
    give us some privacy
    close your ears for a while
    mute yourself, this is a private conversation
    we need to talk alone, don't listen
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
    I'm Sam.
    my name is Sam
    this is Sam speaking
    it's me, Sam
    hello, I'm Sam
    hi my name's Sam
    you can call me Sam
    it's Sam here
    I am Sam, nice to meet you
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
    play my running playlist
    play the next episode
    play something by the Beatles
    put on some classical music
    I want to hear some rock
    I'd like to listen to the news channel
    I want some music
    can we listen to a podcast
    let's hear the new album
    play the radio
    tune to ninety five point eight
    change the station
    turn the radio to the sports channel
    go to the next song
    go back a chapter
    move on to the next podcast
    jump ahead two minutes
    rewind a bit
    resume my book
    shuffle my favourites
    repeat this song
    save this song to my playlist
    rate this five stars
    what song is this
    listen to the latest show
    play last night's programme
    start the game
    let's play chess
    will I need an umbrella this afternoon
    is it going to be warm enough for the beach on Sunday
    can I hang the washing out today
    how cold is it outside
    weather forecast for next week
    should I wear a coat tonight
    is it sunny in Madrid
    check the weather
    what's the temperature
    any snow coming this weekend
    what are today's headlines
    read me the news
    what's on the front page of the paper
    show me articles about the election
    pull up the latest on the economy
    alert me when there is news about the storm
    set up news notifications for sport
    keep me updated on politics
    when is the president's next speech
    who won the game last night
    what was the score
    check the share price of that airline
    find the exchange rate for the euro
    how many dollars to the pound
    convert ten miles to kilometres
    what is twelve times eleven
    divide ninety by six
    add forty and seventeen
    work out the square root of eighty one
    solve this equation
    show me the answer to fifteen percent of sixty
    find a recipe for lasagne
    look for a vegan cake recipe
    search for quick dinner ideas
    recipe for tomato soup
    how long do I boil an egg
    what can I use instead of butter
    let's bake some bread
    show me how to cook rice
    what goes into a risotto
    slow cooker instructions for beef
    look up the capital of Peru
    find information about volcanoes
    find a pizza place nearby
    find me a train to the city
    what's the traffic like
    order a takeaway
    book a taxi
    post this online
    define serendipity
    how tall is the Eiffel Tower
    where is Mount Kenya
    how old is that actor
    when was the queen born
    who is the richest person alive
    tell me facts about Egypt
    give me the population of Canada
    explain how magnets work
    what time is it in Tokyo
    what's the time difference with Sydney
    recommend a film
    what's on at the cinema
    compare these two phones
    urgent news
    emergency phone numbers in France
    what are the signs of a stroke
    how do I treat a burn
    play the song help
