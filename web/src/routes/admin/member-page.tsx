import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Member } from '../../features/admin/members/member';
import { AuditEntries } from '../../features/audit/audit-log';

export default function MemberPage(): ReactNode {
  const { id = '' } = useParams();
  return <Member key={id} id={id} auditLog={<AuditEntries filter={{ userId: id }} />} />;
}
