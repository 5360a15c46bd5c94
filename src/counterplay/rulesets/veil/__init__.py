"""Static Veil: d100 tests with Bonus Dice, a free Active Defense, and Passive Defense behind it.

`attack` follows the text from the attack roll to Net Hits. Each Active Defense has a file in
`reactions/`, and Passive Defense is in `passive_defense`. Shared numbers are in `tables`.
"""
