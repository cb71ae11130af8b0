import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { UserEntity } from './user.entity';

/** A user's id at a sign-in provider. Unlike an e-mail address, it never passes to someone else. */
@Entity('identities')
export class IdentityEntity {
  @PrimaryColumn('text')
  issuer!: string;

  @PrimaryColumn('text')
  subject!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;
}
