#!/usr/bin/env node
import "../build/processes/cli.js";
