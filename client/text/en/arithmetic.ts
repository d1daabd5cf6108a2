export const arithmetic = {
  'arithmetic.twoTries': 'Two tries for each sum',
  'arithmetic.scoring': 'The first try scores double',
  'arithmetic.plus': '{left} plus {right}',
  'arithmetic.minus': '{left} minus {right}',
  'arithmetic.times': '{left} times {right}',
  'arithmetic.over': '{left} divided by {right}',
  'arithmetic.dropped-carry': 'Dropped a carry',
  'arithmetic.smaller-from-larger': 'Smaller digit taken from larger',
  'arithmetic.wrong-operation': 'Wrong operation',
  'arithmetic.off-by-one': 'Off by one',
};
