import { Button, Code, List } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api.ts";
import { Hint, Section } from "../components/page.tsx";
import { Loaded } from "../components/states.tsx";

export function Builds(): ReactNode {
  const query = useQuery(trpc.extension.builds.queryOptions());
  return (
    <Loaded query={query}>
      {({ chrome, firefox }) => (
        <>
          <Build title="Chrome and Edge" zip={chrome}>
            <List.Item>Download the zip, and unpack it into a folder that you will keep.</List.Item>
            <List.Item>
              Open <Code>chrome://extensions</Code>, and turn on “Developer mode”.
            </List.Item>
            <List.Item>Click “Load unpacked”, and choose the folder.</List.Item>
          </Build>
          <Build
            title="Firefox"
            zip={firefox}
            note={
              <>
                Firefox removes it when it closes. In Firefox ESR or Developer Edition it can stay: set{" "}
                <Code>xpinstall.signatures.required</Code> to false in <Code>about:config</Code>, then choose “Install
                Add-on From File” in <Code>about:addons</Code>.
              </>
            }
          >
            <List.Item>Download the zip.</List.Item>
            <List.Item>
              Open <Code>about:debugging</Code>, and choose “This Firefox”.
            </List.Item>
            <List.Item>Click “Load Temporary Add-on”, and choose the zip.</List.Item>
          </Build>
        </>
      )}
    </Loaded>
  );
}

interface BuildProperties {
  title: string;
  zip: string | null;
  note?: ReactNode;
  /** The steps. */
  children: ReactNode;
}

function Build({ title, zip, note, children }: BuildProperties): ReactNode {
  if (!zip) {
    return <Section title={title} description="This server has no build of it. Its operator can run npm run build." />;
  }
  const download = (
    <Button component="a" href={zip} download size="xs" variant="default" leftSection={<Download size={16} />}>
      Download for {title.split(" ")[0]}
    </Button>
  );
  return (
    <Section title={title} actions={download}>
      <List type="ordered" spacing={4}>
        {children}
      </List>
      {note && <Hint>{note}</Hint>}
    </Section>
  );
}
