export const arithmetic = {
  'arithmetic.plus': '{left} plus {right}',
  'arithmetic.minus': '{left} minus {right}',
  'arithmetic.times': '{left} times {right}',
  'arithmetic.over': '{left} divided by {right}',
  'arithmetic.dropped-carry': 'Dropped a carry',
  'arithmetic.smaller-from-larger': 'Smaller digit taken from larger',
  'arithmetic.wrong-operation': 'Wrong operation',
  'arithmetic.off-by-one': 'Off by one',
};
