/** Common Colombian names, roughly the commonest first. */
const words = (/** @type {string} */ text) => text.trim().split(/\s+/);

export const givenNames = words(`
  María José Luis Juan Carlos Ana Luz Jorge Andrés Diana Sandra Martha Jesús Claudia David Óscar Laura Paula Daniel Camilo
  Alejandro Gloria Rosa Pedro Miguel Ángela Adriana Carolina Fernando Diego Javier Patricia Natalia Julián Sebastián Felipe
  Valentina Daniela Sofía Santiago Mónica Liliana Marcela Jaime Álvaro Ricardo Mauricio Hernán Iván Lucía Gabriela Isabel
  Manuel Rafael Germán Gustavo Edwin Wilson Nelson Fabio Beatriz Yolanda Olga Esperanza Viviana Tatiana Lorena Catalina
  Mateo Samuel Nicolás Tomás Esteban Simón Emilio Ximena Yesenia Zulma Ulises Quintín`);

export const familyNames = words(`
  Rodríguez Gómez González Martínez García López Hernández Sánchez Ramírez Pérez Díaz Muñoz Rojas Moreno Jiménez Vargas
  Torres Gutiérrez Ortiz Castro Valencia Ruiz Álvarez Suárez Romero Herrera Quintero Morales Giraldo Mosquera Rivera Medina
  Ramos Flórez Marín Cardona Mejía Castillo Mendoza Osorio Guerrero Cárdenas Zapata Cruz Peña Parra Restrepo Salazar Reyes
  Molina Acosta Correa Guzmán Cortés Arias Rincón Ospina Montoya Vásquez Contreras Castaño Silva Londoño Ríos Velásquez
  Orozco Ortega Escobar Agudelo Caicedo Sierra Hurtado Méndez Jaramillo Delgado Henao Beltrán Murillo Bedoya Garzón Córdoba
  Palacios Pineda Mora Franco León Carvajal Vega Benavides Duque Arango Trujillo Camacho Bernal Patiño Ochoa Navarro Rendón
  Barrera Cáceres Aguirre Arboleda Buitrago Calderón Cifuentes Chaparro Echeverri Espinosa Fajardo Forero Galindo Gaviria
  Hoyos Ibarra Lozano Mahecha Naranjo Niño Ordóñez Pabón Pulido Quiroga Rueda Sarmiento Tamayo Uribe Urrego Villegas Yepes
  Zuluaga Zambrano Bohórquez Bustamante Cuéllar Cubillos Daza Erazo Figueroa Gallego Higuera Insuasty Lizarazo Montenegro`);
