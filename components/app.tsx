import { Box, useApp, useWindowSize } from 'ink';
import { type ReactNode, useCallback, useContext, useEffect, useMemo, useRef, useState } from 'react';
import { type AppProps, opensProfile, type Start } from './app-props.ts';
import { type Community, CommunityContext } from './community.ts';
import { ListeningContext, useKeys } from './hooks/use-keys.ts';
import { MouseContext } from './hooks/use-mouse.ts';
import { useQuit } from './hooks/use-quit.ts';
import { useIsScreenReader } from './hooks/use-screen-reader.ts';
import { PlayerContext, useSessionField } from './hooks/use-session.ts';
import { SizeContext, SMALLEST } from './hooks/use-size.ts';
import { TypingContext } from './hooks/use-typing.ts';
import { ArtSheet } from './screens/art-sheet.tsx';
import { NewsScreen } from './screens/community/news.tsx';
import { Demo, NewRun, Practice } from './screens/games.tsx';
import { Help } from './screens/help.tsx';
import { ReplayScreen } from './screens/replay.tsx';
import { SCENE_PAGES, SceneProblems } from './screens/scene-page.tsx';
import { Title } from './screens/title.tsx';
import { TooSmall } from './screens/too-small.tsx';
import { WatchScreen } from './screens/watch.tsx';
import { adapt, Draw } from './surface/index.ts';
import { createTheme, ThemeContext } from './theme/theme.ts';
import { Sheet, Stack } from './widgets/layers.tsx';
import { Notice, noticeLines } from './widgets/notice.tsx';
import { HelpContext } from './widgets/page.tsx';
import { Message, Prompt } from './widgets/prompt.tsx';
import { Toast } from './widgets/toast.tsx';

const HELP = <Help />;
const TITLE = <Title />;
const EXIT = <Exit />;

/** Lies beneath a start that has no title screen to go back to. */
function Exit(): ReactNode {
  const isUncovered = useContext(ListeningContext);
  const { exit } = useApp();
  useEffect(() => {
    if (isUncovered) exit();
  }, [isUncovered, exit]);
  return null;
}

function UnsavedPrompt({ cause, stay, quit }: { readonly cause: string; stay(): void; quit(): void }): ReactNode {
  return (
    <Prompt
      title="Quit without saving?"
      text={`Your latest moves are not saved: ${cause}. If you quit now, they are lost.`}
      items={[
        { label: 'No, stay in the game', choose: stay },
        { label: 'Yes, quit and lose them', choose: quit },
      ]}
      keys={[{ keys: ['escape'], run: stay }]}
    />
  );
}

function firstScreen(start: Start, community: Community | undefined): ReactNode {
  switch (start.screen) {
    case 'title':
      return start.over ?? (community?.snapshot().news.length ? <NewsScreen /> : null);
    case 'run':
      return <NewRun setup={start.setup} />;
    case 'practice':
      return <Practice setup={start.setup} />;
    case 'demo':
      return <Demo onRunWanted={start.onRunWanted} />;
    case 'watch':
      return <WatchScreen setup={start.setup} caption={start.caption} />;
    case 'replay':
      return <ReplayScreen replay={start.replay} at={start.at} />;
    case 'scene':
      return SCENE_PAGES[start.page];
    case 'art':
      return <ArtSheet kind={start.kind} ids={start.ids} />;
    case 'problems':
      return <SceneProblems problems={start.problems} />;
  }
}

/** The whole game for one player. Local play and SSH differ only in the props and the streams. */
export function App({
  session,
  start,
  display,
  planner,
  community,
  isStill = false,
  ringBell,
  onMouse,
}: AppProps): ReactNode {
  const settings = useSessionField(session, 'settings');
  const message = useSessionField(session, 'message');
  const notice = useSessionField(session, 'notice');
  const quitting = useSessionField(session, 'quitting');
  const quit = useQuit(session);
  const isScreenReader = useIsScreenReader();
  const window = useWindowSize();
  const isTooSmall = !isScreenReader && (window.columns < SMALLEST.columns || window.rows < SMALLEST.rows);
  const columns = Math.max(window.columns, SMALLEST.columns);
  const rows = Math.max(window.rows, SMALLEST.rows) - noticeLines(notice, columns).length;
  const size = useMemo(() => ({ columns, rows }), [columns, rows]);
  const theme = useMemo(
    () => createTheme(isStill ? { ...display, animation: false } : display, settings, isScreenReader),
    [display, isStill, settings, isScreenReader],
  );

  const [toasts, setToasts] = useState<readonly { id: number; name: string }[]>(
    start.screen === 'scene' && start.toast ? [{ id: -1, name: start.toast }] : [],
  );
  const toastsShown = useRef(0);
  const showToast = useCallback((name: string) => {
    const id = toastsShown.current++;
    setToasts((queued) => [...queued, { id, name }]);
  }, []);
  const hasTitle = opensProfile(start);
  const player = useMemo(
    () => ({ profile: session, planner, showToast, hasTitle, isStill }),
    [session, planner, showToast, hasTitle, isStill],
  );
  const [toast] = toasts;
  const [isTyping, setTyping] = useState(false);
  useKeys(isTyping ? [] : [{ keys: ['q'], run: quit }]);

  return (
    <Box width={window.columns} height={isScreenReader ? undefined : window.rows} flexDirection="column">
      <PlayerContext value={player}>
        <ThemeContext value={theme}>
          <SizeContext value={size}>
            <MouseContext value={onMouse}>
              <HelpContext value={HELP}>
                <Sheet isShown={!isTooSmall} isListening={!isTooSmall}>
                  <Sheet isShown={!quitting?.cause} isListening={!quitting}>
                    <Sheet isShown={message === null} isListening={message === null}>
                      <CommunityContext value={community ?? null}>
                        <TypingContext value={setTyping}>
                          <Stack first={firstScreen(start, community)}>{hasTitle ? TITLE : EXIT}</Stack>
                        </TypingContext>
                      </CommunityContext>
                    </Sheet>
                    {message !== null && (
                      <Stack>
                        <Message title="Before you play" text={message} onRead={() => session.dismissMessage()} />
                      </Stack>
                    )}
                  </Sheet>
                  {quitting?.cause && (
                    <Stack>
                      <UnsavedPrompt cause={quitting.cause} stay={session.cancelQuit} quit={quit} />
                    </Stack>
                  )}
                  {notice !== null && <Notice text={notice} />}
                  {toast && (
                    <Toast
                      key={toast.id}
                      name={toast.name}
                      onShown={() => settings.bell && ringBell()}
                      onDone={() => setToasts((queued) => queued.slice(1))}
                    />
                  )}
                </Sheet>
              </HelpContext>
            </MouseContext>
          </SizeContext>
        </ThemeContext>
      </PlayerContext>
      {isTooSmall && <TooSmall {...window} />}
      <Draw>{(frame) => adapt(frame, theme)}</Draw>
    </Box>
  );
}
