import json
import shutil
import subprocess
from pathlib import Path

from tests.programs import node_modules, with_node


def test_a_client_generated_from_openapi_compiles_strictly_and_plays(server, tmp_path):
    def run(*command):
        process = subprocess.run(command, cwd=tmp_path, env=with_node(), capture_output=True, text=True)
        assert process.returncode == 0, process.stdout + process.stderr
        return process.stdout

    (tmp_path / "node_modules").symlink_to(node_modules())
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "openapi.json").write_bytes(server.http.get("/openapi.json").content)
    shutil.copy(Path(__file__).with_name("client.ts"), tmp_path)
    run("node_modules/.bin/openapi-typescript", "openapi.json", "--output", "api.ts")
    run(
        "node_modules/.bin/tsc", "--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext", "client.ts"
    )
    script = f"import {{ play }} from './client.js'; console.log(JSON.stringify(await play('{server.url}')))"
    assert json.loads(run("node", "--input-type=module", "--eval", script)) == {
        "table": "classic",
        "errorCode": "action_not_allowed",
        "best": ["stay", "stay"],
        "events": ["reveal:9S", "result:0"],
        "balance": 10,
        "totalType": "number",
        "csvHeader": "name",
    }
