import { Check, Column, Entity, Index, PrimaryGeneratedColumn, Unique } from 'typeorm';
import { CheckOneOf, InstantOfInsertColumn } from '../../platform/database/columns';
import type { Owned } from '../../platform/graphql/auth-directive';
import { ROLES, type Role } from '../../platform/viewer';

export const UNIQUE_EMAIL = 'users_email_key';

@Entity('users')
@Unique(UNIQUE_EMAIL, ['email'])
@Index(['displayName', 'id'])
@Check('users_display_name_check', "display_name <> ''")
@CheckOneOf('users', 'role', ROLES)
export class UserEntity implements Owned {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  /** Always trimmed and in lower case. */
  @Column('text')
  email!: string;

  @Column('text', { nullable: true, select: false })
  passwordHash?: string | null;

  @Column('text')
  displayName!: string;

  @Column('boolean', { default: false })
  displayNameConfirmed!: boolean;

  @Column('text', { default: 'USER' })
  role!: Role;

  @InstantOfInsertColumn()
  createdAt!: Date;

  get ownerId(): string {
    return this.id;
  }
}
