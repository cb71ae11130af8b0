import { GraphQLDateTime } from 'graphql-scalars';
import { Field, Float, Int, ObjectType } from 'type-graphql';
import { OptionalField } from '../../platform/graphql/optional-field';

@ObjectType({ description: 'A backup that the site made by itself.' })
export class DailyBackup {
  @Field(() => String, { description: "The file's name." })
  name!: string;

  @Field(() => GraphQLDateTime, { description: 'When the file was written.' })
  savedAt!: Date;

  @Field(() => Float, { description: "The file's size in bytes." })
  bytes!: number;
}

@ObjectType({ description: 'A daily backup that could not be made.' })
export class BackupFailure {
  @Field(() => GraphQLDateTime, { description: 'When it was last tried.' })
  failedAt!: Date;

  @Field(() => String, { description: 'What went wrong, in English.' })
  reason!: string;
}

@ObjectType({ description: 'Discord posts and all but account mail, held after a restore.' })
export class HeldDeliveries {
  @OptionalField(() => String, 'The PUBLIC_URL that the backup recorded, if any.')
  backupPublicUrl!: string | null;

  @Field(() => GraphQLDateTime, { description: 'When the restored backup was made.' })
  backupCreatedAt!: Date;

  @Field(() => Int, { description: 'How many mails are waiting.' })
  mailCount!: number;

  @Field(() => Int, { description: 'How many Discord posts are waiting.' })
  discordPostCount!: number;
}

@ObjectType({ description: "How the site's backups are doing." })
export class BackupStatus {
  @Field(() => String, { description: 'The folder on the server that holds the daily backups.' })
  folder!: string;

  @Field(() => [DailyBackup], { description: 'The daily backups in that folder, latest first.' })
  dailyBackups!: DailyBackup[];

  @OptionalField(() => BackupFailure, 'Null unless the last attempt at a daily backup failed.')
  failure!: BackupFailure | null;

  @OptionalField(() => HeldDeliveries, 'Null unless the site may be a restored copy of another.')
  heldDeliveries!: HeldDeliveries | null;
}
