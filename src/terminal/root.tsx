import { Component, type ReactNode } from 'react';

interface RootProps {
  readonly children: ReactNode;
  readonly onCrash: (error: unknown) => void;
  readonly onUnmount: () => void;
}

/** Catches what the screens throw. Ink's own boundary would show the player a stack trace and source code. */
export class Root extends Component<RootProps, { readonly hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { readonly hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onCrash(error);
  }

  override componentWillUnmount(): void {
    this.props.onUnmount();
  }

  override render(): ReactNode {
    return this.state.hasCrashed ? null : this.props.children;
  }
}
