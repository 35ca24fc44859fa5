about: The chain has a limit, and does not lapse while there is nothing to fight.
mods: ../fixture-mod
data:
  scoring: {chain_limit: 1}
  pacing: {results: 200}
wave: first-phase
start: {waves: true}
inputs: {hold: fire}
expect:
  - {at: 60, kills: 2, act: results}
  - {at: always, from: 8, until: 200, chain: 1}
