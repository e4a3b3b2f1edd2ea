import { useRegisterSW } from "virtual:pwa-register/react";
import { lazy, type ReactNode, useLayoutEffect } from "react";
import { Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { Home } from "./home/home.js";
import { draftsName } from "./seat/seats.js";
import { TakeSeat } from "./seat/take-seat.js";
import { discardUnfinished, useDraft, writeDraft } from "./storage.js";
import { CrashGuard } from "./ui/crash-guard.js";
import { Opening } from "./ui/notice.js";
import { OnDemand } from "./ui/on-demand.js";

const ComparePage = lazy(() => import("./advice/compare-page.js"));
const SweepPage = lazy(() => import("./advice/sweep-page.js"));
const LocalTable = lazy(() => import("./table/local-table.js"));
const SharedTable = lazy(() => import("./seat/shared-table.js"));
const HostPage = lazy(() => import("./seat/host.js"));
const JoinPage = lazy(() => import("./seat/join.js"));

/** A page whose own drafts can be discarded if it crashes. One that only failed to load has not crashed. */
function guarded(key: string, page: ReactNode, discard = (): unknown => discardUnfinished(key)): ReactNode {
  return (
    <CrashGuard key={key} discard={discard}>
      <OnDemand fallback={<Opening />}>{page}</OnDemand>
    </CrashGuard>
  );
}

export function App(): ReactNode {
  const [theme] = useDraft<string>("theme");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme ?? "system";
  }, [theme]);

  // An update waits, and is offered on the first screen alone. No other tab is reloaded for it.
  const { needRefresh, updateServiceWorker } = useRegisterSW({ onNeedReload: () => {} });
  const update = async (): Promise<void> => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    await updateServiceWorker();
  };

  return (
    <CrashGuard>
      <Router hook={useHashLocation}>
        <OnDemand fallback={<Opening />}>
          <Switch>
            <Route path="/c/:name" nest>
              {({ name }) => guarded(name, <LocalTable name={name} />)}
            </Route>
            <Route path="/t/:id" nest>
              {({ id }) => guarded(draftsName(id), <SharedTable id={id} />)}
            </Route>
            <Route path="/host/:given?">{({ given }) => <HostPage given={given} />}</Route>
            <Route path="/join/:table/:invitation">{(link) => <JoinPage {...link} />}</Route>
            <Route path="/seat/:table/:token">{(link) => <TakeSeat {...link} />}</Route>
            <Route path="/compare">
              {guarded("/compare", <ComparePage />, () => writeDraft("compare", undefined))}
            </Route>
            <Route path="/sweep/*?" component={SweepPage} />
            <Route>
              <Home onUpdate={needRefresh[0] ? update : undefined} />
            </Route>
          </Switch>
        </OnDemand>
      </Router>
    </CrashGuard>
  );
}
