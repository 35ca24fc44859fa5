version: 2
name: Pilot
ship: wasp
difficulty: normal
