/**
 * Every refusal in English, by its `messageKey`. The server fills in the `{{params}}` for API
 * clients; the web app uses the same table as its English translation.
 */
export const ERROR_MESSAGES = {
  required: 'This field is required.',
  invalid: 'This value is not valid.',
  tooLong: 'Use at most {{max}} characters.',
  unsupportedCharacters: 'This text contains characters that cannot be stored.',
  outOfRange: 'Choose a number from {{min}} to {{max}}.',
  rateLimited: 'Too many attempts. Try again in {{minutes}} min.',

  emailInvalid: 'Enter a valid email address.',
  emailInUse: 'This email is already in use.',
  passwordTooShort: 'Password should be at least {{min}} characters.',
  wrongCredentials: 'The email or password is incorrect.',
  displayNameRequired: 'Please enter a display name',
  linkExpired: 'This link has expired or has already been used.',

  wrongPassword: 'That is not your current password.',
  signInAgain:
    'To confirm that it is you, sign out and in again, then retry within {{minutes}} min.',
  signInNotFound: 'That device is already signed out.',
  accountGone: 'This account no longer exists.',
  lastAdmin: 'You are the only admin. Make someone else an admin first.',
  imageUnsupported: 'Choose a PNG, JPEG or WebP picture.',
  imageTooLarge: 'Use a picture of at most {{kilobytes}} kB and {{pixels}} pixels a side.',
  googleFailed: 'Google did not confirm who you are. Please try again.',
  googleCancelled: 'The sign-in was cancelled.',
  googleEmailTaken:
    'An account already has this email address. Log in with its password and verify the address; after that, Google will work too.',

  characterNameRequired: 'Please enter a character name',
  classRequired: 'Please select a character class',
  subclassRequired: 'Please select a subclass of this class',
  backgroundRequired: 'Please select a character background',
  abilitiesRequired: 'Please select two abilities',
  tooManyCharacters: 'You can keep at most {{max}} characters. Delete one to make room.',
  characterNotFound: 'Character not found',

  sessionNotFound: 'Session not found',
  sessionFull: 'This session is full.',
  sessionFinished: 'This session is over, so its roster cannot change.',
  ownSession: 'You run this session, so you cannot take a seat in it.',
  alreadySeated: 'You already have a seat in this session.',
  notSeated: 'User is not in this session',
  notGameMaster: 'Only the Journey Master can change this session.',
  sessionChanged: 'This session was changed somewhere else while you were editing.',
  fewerSeatsThanTaken: 'Max players cannot be less than the {{taken}} seats already taken.',
  statusNotAllowed: 'The session cannot move to that status from its present one.',
  startInvalid: 'Invalid date or time format',
  startSkipped: 'That time does not exist in {{timeZone}}: the clocks go forward past it.',
  startOutOfRange: 'Choose a date from {{min}} to {{max}}.',
  oneStartRequired: 'Give exactly one of scheduledAt and localStart.',
  timeZoneInvalid: 'Choose a time zone such as America/Jamaica.',
} as const;

export type MessageKey = keyof typeof ERROR_MESSAGES;
export type MessageParams = Record<string, string | number>;

export function englishMessage(key: MessageKey, params: MessageParams = {}): string {
  return ERROR_MESSAGES[key].replace(/{{(\w+)}}/g, (_placeholder, name: string) =>
    String(params[name]),
  );
}
