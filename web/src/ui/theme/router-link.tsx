import type { ReactNode, Ref } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { isServedByServer } from '../../lib/navigation/urls';

type Props = Omit<LinkProps, 'to'> & { href: string; ref?: Ref<HTMLAnchorElement> };

/** Lets every Material UI link and button take an `href` and still navigate inside the app. */
export function RouterLink({ href, ...props }: Props): ReactNode {
  return <Link to={href} reloadDocument={isServedByServer(href)} {...props} />;
}
