format: {version: 2}
language: {name: Polski, notice: Próbka.}
plural:
  one: "1"
  few: "*2 *3 *4 not *12 *13 *14"
hud: {score: WYNIK}
workbench:
  bullets:
    one: "{number} pocisk"
    few: "{number} pociski"
    other: "{number} pocisków"
key_name: {space: Spacja}
message: {not_written: "nie można zapisać: {cause}", denied: Brak dostępu}
data:
  Campaign: Kampania
