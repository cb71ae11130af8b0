import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { UserEntity } from '../../accounts/user.entity';
import { GameSessionEntity } from './game-session.entity';

/** A seat that is kept for someone until they choose a character. It counts in `seatsTaken`. */
@Entity('seat_holds')
export class SeatHoldEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string;

  @PrimaryColumn('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;
}
