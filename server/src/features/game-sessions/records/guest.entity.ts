import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ADMISSIONS, type Admission } from '../../../../../rules/access/session-roles';
import { CheckOneOf } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { GameSessionEntity } from './game-session.entity';

/** An account that is invited to a session, or barred from it. */
@Entity('guests')
@CheckOneOf('guests', 'admission', ADMISSIONS)
export class GuestEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string;

  @PrimaryColumn('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;

  @Column('text')
  admission!: Admission;
}
