import { Column, Entity, ForeignKey, PrimaryGeneratedColumn } from 'typeorm';
import { UserEntity } from '../user.entity';

/** Each upload gets a new id, so browsers can cache a picture's URL for ever. */
@Entity('avatars')
export class AvatarEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid', { unique: true })
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;

  @Column('text')
  contentType!: string;

  @Column('bytea')
  content!: Buffer;
}
