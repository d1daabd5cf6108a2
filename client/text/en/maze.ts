export const maze = {};
