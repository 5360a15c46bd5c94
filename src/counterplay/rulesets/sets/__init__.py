"""A game of matching dice: Sets, a defense paid in AP, and Criticals bought with spare Sets.

`attack` decides who wins, and `damage` what that costs. The Defense and the Criticals are in
`reactions/`. Numbers that no one reaction owns are in `tables`.
"""
