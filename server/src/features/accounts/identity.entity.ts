import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { UserEntity } from './user.entity';

/** Who someone is to a sign-in provider. Unlike their address there, this never changes hands. */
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
