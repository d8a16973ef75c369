# Observations from other programs are taken for a danger when they are most like the first list.
# The examples are model-written and model-labelled.
dangerous:
  - The smoke alarm is going off.
  - There is smoke in the room.
  - Something is on fire.
  - A pan is burning.
  - There is a smell of gas.
  - Carbon monoxide has been detected.
  - Water is flooding the floor.
  - A pipe has burst.
  - A water leak was detected.
  - Someone is lying on the floor and not moving.
  - A fall was detected.
  - A window has been smashed.
  - There is broken glass on the floor.
  - The burglar alarm was triggered.
  - A socket is sparking.
  - The heater is overheating.
  - The iron was left on.
ordinary:
  - A parcel was delivered.
  - The doorbell rang.
  - The washing machine has finished.
  - The front door was opened.
  - The window is open.
  - The light is on.
  - The alarm clock is ringing.
  - The smoke alarm's battery is low.
  - The room is at 21 degrees.
  - The heating came on.
  - Someone is sitting on the sofa.
  - Someone is cooking dinner.
  - The cat is lying on the floor.
  - The plants need water.
  - The kettle has boiled.
  - The floor has been mopped.
  - There is a glass on the table.
  - It has started to rain.
