/** What the simulation holds the product to. */
export const RULES = {
  once: 'each acknowledged move or command is in the log once',
  committed: 'nothing uncommitted is sent',
  secret: 'nothing secret is sent',
  replay: 'replay equals the live state',
  recount: 'standings equal a plain recount',
  agreement: "in the end every client shows the server's view",
  ending: 'a connection ends only for a reason that the log bears out',
  exception: 'nothing throws',
  activity: 'a run does something',
};
