"""What a fighter can do in a phase. `menu` lists it all."""
