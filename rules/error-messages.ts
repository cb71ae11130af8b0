/**
 * Every refusal's English text, by `messageKey`. The server fills in the `{{params}}` for API
 * clients, and the web app uses this object as its English translation.
 */
export const ERROR_MESSAGES = {
  required: 'This field is required.',
  invalid: 'This value is not valid.',
  tooLong: 'Use at most {{max}} characters.',
  unsupportedCharacters: 'This text contains characters that cannot be stored.',
  outOfRange: 'Choose a number from {{min}} to {{max}}.',
  rateLimited: 'Too many attempts. Try again in {{minutes}} min.',
  siteBusy: 'The site is busy. Try again in a moment.',
  tooManyDownloads: 'You already have {{max}} downloads under way. Wait for one to finish.',
  backupNeedsPassword: 'A backup needs your password. Start it from the admin panel’s Backup page.',
  downloadDamaged:
    'This download’s address is incomplete or mistyped. Start it again from its page.',
  downloadNeedsAdmin: 'Only admins may download this.',
  downloadNeedsSignIn: 'Log in, and then download the file again.',
  tooMany: 'List at most {{max}}.',
  notOneOf: 'Choose one of: {{choices}}.',
  wholeNumber: 'Enter a whole number.',
  unknownField: 'There is no such field. Check its spelling.',
  givenTwice: 'Give this only once.',
  recordNotFound: 'This no longer exists.',
  recordChanged: 'Someone else changed this while you were editing.',
  keyReused: 'This Idempotency-Key was already used for a different request.',
  answerShownOnce:
    'This was already done, but its secret cannot be shown again. If you missed it, make a new one.',
  tooManyKeys:
    'You have reached the limit of {{max}} changes, or {{megabytes}} MB of their answers, in {{days}} days. Try again later.',
  nameTaken: 'This name is already in use.',

  emailInvalid: 'Enter a valid email address.',
  emailInUse: 'This email is already in use.',
  emailEntryInvalid: '“{{entry}}” is not an email address, so nobody was invited.',
  emailUnchanged: 'That is already your email address.',
  passwordTooShort: 'Password should be at least {{min}} characters.',
  passwordCommon: 'This password is too common. Try a few unrelated words.',
  passwordIsAddress: 'Your password cannot be your email address.',
  wrongCredentials: 'The email or password is incorrect.',
  displayNameRequired: 'Please enter a display name',
  linkExpired: 'This link has expired or has already been used.',
  alreadyAdmin: 'You are already an admin.',
  alreadyVerified: 'Your email address is already verified.',
  linkForOtherAccount:
    'This link is for another account. Log in to that account, and open the link again.',

  wrongPassword: 'That is not your current password.',
  signInAgain:
    'To confirm that it is you, sign out and in again, then retry within {{minutes}} min.',
  signInNotFound: 'That device is already signed out.',
  accountGone: 'This account no longer exists.',
  lastAdmin: 'You are the only admin. Make someone else an admin first.',
  noAdminLeft: 'That would leave the site without an admin. Make someone else an admin first.',
  noLongerAdmin: 'You are no longer an admin.',
  suspended: 'This account has been suspended.',
  cannotSuspendSelf: 'You cannot suspend your own account.',
  ownRoleInBulk:
    'You are among these users. Leave yourself out, and change your own role by itself.',
  resetByMail: 'This site sends mail, so people ask for their own reset links.',
  userNotFound: 'User not found',
  tooManyApiTokens: 'You can have at most {{max}} tokens. Revoke one to make room.',
  scopeNeedsAdmin: 'Only an admin can give a token the ADMIN or BACKUP scope.',
  backupNeedsScope: 'An API token needs the BACKUP scope to download a backup, and no password.',
  nothingHeld: 'Nothing is held any more. Another admin may have released it.',
  imageUnsupported: 'Choose a PNG, JPEG or WebP picture.',
  imageTooLarge: 'Use a picture of at most {{kilobytes}} kB and {{pixels}} pixels a side.',
  googleFailed: 'Google did not confirm who you are. Please try again.',
  googleCancelled: 'The sign-in was cancelled.',

  googleOtherAddress:
    'Choose the Google account that has the same email address as your account here.',
  googleEmailTaken:
    'An account already has this email address. Log in with its password, then link Google in Settings.',
  characterNameRequired: 'Please enter a character name',
  classRequired: 'Please select a character class',
  subclassRequired: 'Please select a subclass of this class',
  backgroundRequired: 'Please select a character background',
  abilitiesRequired: 'Please select two abilities',
  tooManyCharacters: 'You can keep at most {{max}} characters. Delete one to make room.',
  characterTooLarge:
    'A character can hold at most {{max}} MB of text. Drop an item or shorten the notes.',
  charactersTooLarge:
    'Your characters can hold at most {{max}} MB of text in all. Delete one to make room.',
  notOwner: "Only the character's player can do this.",
  notEnough: 'There is not enough to spend.',
  tooManyFollowers: 'Followers are limited by CHARM, which is {{max}}.',
  noUsesLeft: 'This item has no uses left.',
  experienceSpent:
    'The character has already taken a level with that experience. Its player must undo the level first.',
  alreadyAtFullHp: 'This character is already at full HP, so no use was spent.',
  notesChanged: 'These notes were changed somewhere else while you were editing.',
  cannotUndo: 'This can no longer be undone: it has been changed again since.',
  undoOutOfRange:
    'Undoing this would take a number below 0 or past its limit. Undo the later changes first.',
  cannotLevelUp: 'This character does not have the experience for another level.',
  levelChanged: 'This level has already been taken.',
  skillAtMost: 'A skill is at most {{max}}.',
  notCharacterFile: 'This is not a Cotton Tree character file.',
  fileInconsistent: 'This does not fit the rest of the sheet.',
  cannotReroll: 'This roll cannot be made again.',
  rollIncomplete: 'Choose a skill, a weapon or dice to roll.',
  rollDiceInvalid:
    'Write only dice and numbers, as in 2d6+1 or 4d6kh3: at most {{count}} dice, of {{sides}} sides, and {{modifier}} added. A label can follow, after a #.',
  notAttendee: 'Experience is for those who had a seat and came.',
  tooManyRolls:
    'Tables can keep at most {{max}} of your rolls. Deleting an old session makes room.',
  tooManySessions:
    'You can run at most {{max}} sessions, past ones included. Delete an old one to make room.',
  tooManySeats:
    'You can have at most {{max}} seats and places in line, past ones included. Leave a session to make room.',
  tooManyMessages: 'You can keep at most {{max}} messages. Delete some to make room.',
  messagesTooLarge:
    'Your messages can hold at most {{max}} MB of text in all. Delete some to make room.',
  characterNotFound: 'Character not found',

  sessionNotFound: 'Session not found',
  removedFromSession:
    'The Journey Master removed you from this private session, so you can no longer see it.',
  sessionFull: 'This session is full.',
  sessionFinished: 'This session is over, so its roster cannot change.',
  ownSession: 'You run this session, so you cannot take a seat in it.',
  alreadySeated: 'You already have a seat in this session.',
  notSeated: 'User is not in this session',
  notGameMaster: 'Only the Journey Master can change this session.',
  sessionChanged: 'This session was changed somewhere else while you were editing.',
  barred: 'The Journey Master has closed this session to you.',
  alreadyWaiting: 'You are already waiting for a seat in this session.',
  waitlistFull: 'The waitlist is full.',
  notWaiting: 'That player is no longer waiting.',
  levelOutOfRange: 'This session is for characters of level {{min}} to {{max}}.',
  levelRangeReversed: 'The highest level cannot be below the lowest.',
  rescheduledAgain: 'The session has been moved again. Check the new time.',
  notCompanion: 'Choose someone you have played with.',
  noHandover: 'This session is no longer being offered to you.',
  invitationGone: 'This invitation has been used or withdrawn. Ask the Journey Master for another.',
  tooManyInvitations: 'A session can have at most {{max}} invitations.',
  notMember: "Only the session's Journey Master and players can do this.",
  webhookInvalid:
    'Paste a Discord webhook address. It starts with https://discord.com/api/webhooks/.',
  fewerSeatsThanTaken: 'Max players cannot be less than the {{taken}} seats already taken.',
  statusNotAllowed: 'The session cannot move to that status from its present one.',
  startInvalid: 'Invalid date or time format',
  dateAmbiguous:
    'The day and the month could be either way round. Start with the year, as in 2027-07-02.',
  startSkipped: 'That time does not exist in {{timeZone}}: the clocks go forward past it.',
  startOutOfRange: 'Choose a date from {{min}} to {{max}}.',
  oneStartRequired: 'Give exactly one of scheduledAt and localStart.',
  timeZoneInvalid: 'Choose a time zone such as America/Jamaica.',

  classNameRequired: 'Class name is required',
  classNameTaken: 'A class with this name already exists',
  levelHasTitle: 'Level {{level}} already has a title.',
  skillNameInvalid: 'Start the name with a letter.',
  unknownSkill: 'There is no skill named {{name}}.',
  unknownItem: 'There is no item named {{name}}.',
  twoSkillsRequired: 'Choose two different skills.',
  skillBonusInvalid: 'Write a number from 1 to {{max}} and a skill, such as +1 STUDY.',
  moneyInvalid: 'Write a whole amount, such as 150 or 150 fc.',
  diceInvalid: 'Write a number or dice, such as 2, 1d6 or 2d4+1.',
  amountInvalid: 'Write a whole number from -{{max}} to {{max}}, or dice such as -1d4.',
  amountAmbiguous: 'A minus before a sum can be read in two ways. Use one effect for each part.',
  amountChangesSign: 'These dice subtract too much. Make what is subtracted an effect of its own.',
  amountNotDice: 'Use a whole number. Dice are only for a number that changes at once.',
  amountNotNegative: 'This sets a number, so it cannot be negative.',
  maxHpOnlyFalls: 'Maximum HP can only be lowered. Use a negative number.',
  oneOperationRequired: 'Give exactly one of adjust, modify, mark, clear and override.',
  whenNeedsRoll: 'Only a roll can succeed or fail. Add a roll first.',
  rollNeedsTarget: 'A contest or an attack needs a target, unless it answers a hit.',
  overrideNeedsHit: 'This changes a hit, so the trigger must be a hit.',
  takesOnlyFromActor: 'Money and Narrative Control can be taken only from the actor.',
  alwaysHasNoRoll: 'What is always in effect has no roll and no target.',
  usedByClasses: 'Used by these classes: {{names}}.',
  usedBySubclasses: 'Used by these subclasses: {{names}}.',
  usedByBackgrounds: 'Used by these backgrounds: {{names}}.',
  usedByItems: 'Used by these items: {{names}}.',
  lastBackground: 'Keep at least one background: nobody can make a character without one.',
  catalogTooLarge: 'The game data can be at most {{megabytes}} MB in all.',
  catalogChanged: 'The game data has changed since the preview. Check the new preview.',
  notJson: 'This file is not valid JSON: {{reason}}',
  fileTooComplex: 'This file has more than {{values}} values or {{depth}} levels of nesting.',
  notCatalogFile: 'This is not a Cotton Tree catalog file.',
  fileTooNew: 'This file is from a newer release of Cotton Tree.',

  webAddressInvalid: 'Enter a web address that starts with https:// or http://.',

  matchesChanged:
    'The number of matches is now {{matches}}, so nothing was changed. Check and try again.',
  tooManyGroups:
    'A summary can have at most {{max}} groups. Narrow the filter, or group by a longer period or another column.',
  tooManyRecipients: 'A message can go to at most {{max}} people. Narrow the filter.',
  nobodyLeftToMessage:
    'Nothing was sent: each of them had this very message in the last hour, or is suspended.',
  periodReversed: 'The period must end after it begins.',
  cursorExpired: 'This cursor is unknown or older than {{days}} days. Start again without one.',
  memberRunsSession: 'This member runs that session, so they cannot have a seat in it.',
  memberAlreadySeated: 'This member already has a seat in that session.',
  memberBarred: 'The Journey Master has closed that session to this member.',
  notCancelled: 'This session is not cancelled.',
  needsGameMaster: 'This session has no Journey Master. Assign one first.',
  tooManyLines: 'A list can have at most {{max}} lines. Split it, or delete its empty rows.',
  tooManyAddresses: 'A list can have at most {{max}} entries. Split it.',
  tooManyInvitedToday:
    'The site invites at most {{max}} addresses in 24 hours, and {{left}} are left.',
  quoteNotClosed: 'Line {{line}} opens a quotation mark that is never closed.',
  severalAddressColumns:
    'Line {{line}} names several columns with addresses: {{columns}}. Name only the right one “Email”.',
  facesInvalid: 'Give one number for each of these dice, within its sides: {{dice}}.',
  notAtTable: 'Someone whom this is for is no longer at the table.',
  notYourTurn: 'It is not your turn.',
  notInControl: 'You do not control them.',
  actionGone: 'They no longer have that. Choose something else.',
  targetNeeded: 'Choose a target.',
  foeIsHidden: 'That foe is hidden. Show it first.',
  tooManyEffects: '{{name}} already has {{max}} effects. Clear one first.',
  outcomeSettled: 'That has already been applied or dismissed.',
  checkAnswered: 'That check is not waiting for you.',
  alreadyAtMost: 'They cannot hold any more of that.',
  imageNotShareable: 'Send the picture as a PNG or a JPEG.',
  noFightToResume: 'There is no fight to resume.',
  tableEntriesTooLarge:
    'Your actions at tables have reached {{max}} MB. Ask for an old session to be deleted.',
  foesTooLarge: 'The foes in your sessions have reached {{max}} MB. Delete an old session.',
  picturesTooLarge: 'Your pictures have reached {{max}} MB. Delete some that you have posted.',
} as const;

export type MessageKey = keyof typeof ERROR_MESSAGES;
export type MessageParams = Record<string, string | number>;

export function englishMessage(key: MessageKey, params: MessageParams = {}): string {
  return ERROR_MESSAGES[key].replace(/{{(\w+)}}/g, (_placeholder, name: string) =>
    String(params[name]),
  );
}
