export const right = (text: string): { text: string; correct: true } => ({ text, correct: true });
export const wrong = (text: string): { text: string; correct: false } => ({ text, correct: false });
