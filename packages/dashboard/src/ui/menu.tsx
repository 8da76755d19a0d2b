import { Menu as BaseMenu } from '@base-ui/react/menu';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export const Menu = ({ trigger, children }: { trigger: ReactElement; children: ReactNode }) => (
  <BaseMenu.Root>
    <BaseMenu.Trigger render={trigger} />
    {/* Inside a landmark, for those who move about by them. */}
    <BaseMenu.Portal role="region" aria-label="Menu">
      <BaseMenu.Positioner align="end" sideOffset={6}>
        <BaseMenu.Popup className="menu">{children}</BaseMenu.Popup>
      </BaseMenu.Positioner>
    </BaseMenu.Portal>
  </BaseMenu.Root>
);

interface MenuItemProps {
  icon: LucideIcon;
  isDanger?: boolean;
  onClick: () => void;
  children: ReactNode;
}

export const MenuItem = ({ icon: Icon, isDanger, onClick, children }: MenuItemProps) => (
  <BaseMenu.Item className="menu-item" data-danger={isDanger} onClick={onClick}>
    <Icon />
    {children}
  </BaseMenu.Item>
);
