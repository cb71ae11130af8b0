/** Every kind of event in the log, with its description in the API. */
export const EVENT_KINDS = {
  CREATED: 'The session was created.',
  UPDATED: 'A detail changed that has no kind of its own, such as its title or its seats.',
  RESCHEDULED: 'It has a new start.',
  STARTED: 'Play began.',
  COMPLETED: 'It was completed.',
  CANCELLED: 'It was cancelled.',
  REOPENED: 'An admin took back its cancellation.',
  DELETED: 'It was deleted. This is its last event.',
  HANDED_OVER: 'It has a new game master, who is given as the player.',
  JOINED: 'A player took a seat, or was given one.',
  LEFT: 'A player gave up a seat, or deleted the character in it.',
  REMOVED: "A player's seat was taken away.",
  WAITLISTED: 'A player took a place in line, or their request was approved.',
  LEFT_WAITLIST: 'A player left the line without a seat.',
  REQUESTED: 'A player asked for a seat. Only they, the game master and admins see this.',
  REQUEST_DROPPED: 'A request was withdrawn or declined. It is as private as REQUESTED.',
} as const;

export type EventKind = keyof typeof EVENT_KINDS;

export const PRIVATE_KINDS: EventKind[] = ['REQUESTED', 'REQUEST_DROPPED'];
